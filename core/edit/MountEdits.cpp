#include "core/edit/MountEdits.h"

#include "core/edit/UsedElements.h"

#include <tuple>

namespace raptor {
namespace {

constexpr int downLeft = 2;
constexpr int downRight = 3;

constexpr UsedElements<GunMount, maxGuns, 3> guns{"gun",
                                                  &EnemyType::numguns,
                                                  {{{&GunMount::x, &EnemyType::shootx},
                                                    {&GunMount::y, &EnemyType::shooty},
                                                    {&GunMount::shot, &EnemyType::shoot_type}}}};
constexpr UsedElements<FlameMount, maxFlames, 3> flames{"flame",
                                                        &EnemyType::numengs,
                                                        {{{&FlameMount::x, &EnemyType::engx},
                                                          {&FlameMount::y, &EnemyType::engy},
                                                          {&FlameMount::width, &EnemyType::englx}}}};

bool isSameKind(const GunMount& a, const GunMount& b) {
    return a.shot == b.shot;
}

bool isSameKind(const FlameMount& a, const FlameMount& b) {
    return a.width == b.width;
}

/// An even width has no middle pixel, so the two beside the centre line both count as on it.
template <typename Mount>
bool isOwnImage(const Mount& mount, int pictureWidth) {
    const Mount image = mirroredMount(mount, pictureWidth);
    return std::abs(mount.x - image.x) <= 1 && isSameKind(mount, image);
}

/// The nearest other mount to this one's image. Guns are often stacked, so one of the same kind comes first.
template <typename List>
std::optional<int> findPartner(const List& list, const EnemyType& type, int self, Symmetry symmetry) {
    const auto mount = list.get(type, self);
    if (!symmetry || isOwnImage(mount, *symmetry)) {
        return std::nullopt;
    }
    const auto image = mirroredMount(mount, *symmetry);
    const auto mounts = list.read(type);
    std::optional<std::tuple<bool, int, int>> best;
    for (int index = 0; index < countOf(mounts); ++index) {
        const int across = std::abs(mounts[index].x - image.x);
        const int along = std::abs(mounts[index].y - image.y);
        const std::tuple candidate{!isSameKind(mounts[index], image), across + along, index};
        if (index != self && std::max(across, along) <= mountTolerance && (!best || candidate < *best)) {
            best = candidate;
        }
    }
    return best ? std::optional(std::get<2>(*best)) : std::nullopt;
}

template <typename List, typename Mount>
int addMount(const List& list, EnemyType& type, const Mount& mount, Symmetry symmetry) {
    const int index = list.append(type, mount);
    const bool hasRoom = hasIndex(type.*list.parts[0].array, index + 1);
    if (symmetry && hasRoom && !isOwnImage(mount, *symmetry) && !findPartner(list, type, index, symmetry)) {
        list.append(type, mirroredMount(mount, *symmetry));
    }
    return index;
}

template <typename List, typename Mount>
void setMount(const List& list, EnemyType& type, int index, const Mount& mount, Symmetry symmetry) {
    if (const std::optional<int> partner = findPartner(list, type, index, symmetry)) {
        list.set(type, *partner, mirroredMount(mount, symmetry.value()));
    }
    list.set(type, index, mount);
}

template <typename List>
void removeMount(const List& list, EnemyType& type, int index, Symmetry symmetry) {
    const std::optional<int> partner = findPartner(list, type, index, symmetry);
    list.remove(type, index);
    if (partner) {
        list.remove(type, *partner > index ? *partner - 1 : *partner);
    }
}

} // namespace

std::vector<GunMount> gunsOf(const EnemyType& type) {
    return guns.read(type);
}

int addGun(EnemyType& type, GunMount gun, Symmetry symmetry) {
    return addMount(guns, type, gun, symmetry);
}

void removeGun(EnemyType& type, int index, Symmetry symmetry) {
    removeMount(guns, type, index, symmetry);
}

void setGun(EnemyType& type, int index, GunMount gun, Symmetry symmetry) {
    setMount(guns, type, index, gun, symmetry);
}

GunMount mirroredMount(GunMount gun, int pictureWidth) {
    gun.x = pictureWidth - 1 - gun.x;
    if (gun.shot == downLeft || gun.shot == downRight) {
        gun.shot = gun.shot == downLeft ? downRight : downLeft;
    }
    return gun;
}

std::vector<FlameMount> flamesOf(const EnemyType& type) {
    return flames.read(type);
}

int addFlame(EnemyType& type, FlameMount flame, Symmetry symmetry) {
    return addMount(flames, type, flame, symmetry);
}

void removeFlame(EnemyType& type, int index, Symmetry symmetry) {
    removeMount(flames, type, index, symmetry);
}

void setFlame(EnemyType& type, int index, FlameMount flame, Symmetry symmetry) {
    setMount(flames, type, index, flame, symmetry);
}

FlameMount mirroredMount(FlameMount flame, int pictureWidth) {
    flame.x = pictureWidth - flame.x - flame.width;
    return flame;
}

} // namespace raptor
