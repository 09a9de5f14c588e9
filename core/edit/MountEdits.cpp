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

/// The nearest mount to `image` other than `self`. Guns are often stacked, so one of the same kind comes first.
template <typename Mount>
std::optional<int> findNear(const std::vector<Mount>& mounts, int self, const Mount& image) {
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

/// An even width has no middle pixel, so the two beside the centre line both count as on it.
template <typename Mount>
bool isOwnImage(const Mount& mount, const Mount& image) {
    return std::abs(mount.x - image.x) <= 1 && isSameKind(mount, image);
}

} // namespace

std::vector<GunMount> gunsOf(const EnemyType& type) {
    return guns.read(type);
}

int addGun(EnemyType& type, GunMount gun) {
    return guns.append(type, gun);
}

void removeGun(EnemyType& type, int index) {
    guns.remove(type, index);
}

void setGun(EnemyType& type, int index, GunMount gun) {
    guns.set(type, index, gun);
}

GunMount mirroredGun(GunMount gun, int pictureWidth) {
    gun.x = pictureWidth - 1 - gun.x;
    if (gun.shot == downLeft || gun.shot == downRight) {
        gun.shot = gun.shot == downLeft ? downRight : downLeft;
    }
    return gun;
}

std::optional<int> findGunPartner(const EnemyType& type, int index, int pictureWidth) {
    const GunMount gun = guns.get(type, index);
    const GunMount image = mirroredGun(gun, pictureWidth);
    return isOwnImage(gun, image) ? std::nullopt : findNear(gunsOf(type), index, image);
}

int addGunPartner(EnemyType& type, int index, int pictureWidth) {
    if (const std::optional<int> partner = findGunPartner(type, index, pictureWidth)) {
        return *partner;
    }
    const GunMount gun = guns.get(type, index);
    const GunMount image = mirroredGun(gun, pictureWidth);
    return isOwnImage(gun, image) ? index : addGun(type, image);
}

std::vector<FlameMount> flamesOf(const EnemyType& type) {
    return flames.read(type);
}

int addFlame(EnemyType& type, FlameMount flame) {
    return flames.append(type, flame);
}

void removeFlame(EnemyType& type, int index) {
    flames.remove(type, index);
}

void setFlame(EnemyType& type, int index, FlameMount flame) {
    flames.set(type, index, flame);
}

FlameMount mirroredFlame(FlameMount flame, int pictureWidth) {
    flame.x = pictureWidth - flame.x - flame.width;
    return flame;
}

std::optional<int> findFlamePartner(const EnemyType& type, int index, int pictureWidth) {
    const FlameMount flame = flames.get(type, index);
    const FlameMount image = mirroredFlame(flame, pictureWidth);
    return isOwnImage(flame, image) ? std::nullopt : findNear(flamesOf(type), index, image);
}

int addFlamePartner(EnemyType& type, int index, int pictureWidth) {
    if (const std::optional<int> partner = findFlamePartner(type, index, pictureWidth)) {
        return *partner;
    }
    const FlameMount flame = flames.get(type, index);
    const FlameMount image = mirroredFlame(flame, pictureWidth);
    return isOwnImage(flame, image) ? index : addFlame(type, image);
}

} // namespace raptor
