#include "core/check/Habitats.h"

#include "core/format/Picture.h"
#include "core/project/Campaign.h"

namespace raptor {
namespace {

constexpr int rippleColours = 5;

/// Blue to teal, or one of the colours that the game ripples.
bool looksLikeWater(int index, Colour colour) {
    return (index >= firstCyclingColour && index < firstCyclingColour + rippleColours) ||
           (colour.blue * 2 > colour.red * 3 + 2 && colour.blue * 10 >= colour.green * 9 && colour.green >= colour.red);
}

Footing footingOfPixels(ByteView pixels, const Palette& palette) {
    constexpr int area = tileSize * tileSize;
    constexpr int half = tileSize / 2;
    std::array<int, 12> sums{};
    int water = 0;
    for (int at = 0; at < area; ++at) {
        const Colour colour = palette[pixels[at]];
        const int quarter = at / tileSize / half * 2 + at % tileSize / half;
        sums[quarter] += colour.red;
        sums[quarter + 4] += colour.green;
        sums[quarter + 8] += colour.blue;
        water += looksLikeWater(pixels[at], colour) ? 1 : 0;
    }
    Footing footing{100 * water / area};
    std::ranges::transform(sums, footing.colours.begin(),
                           [](int sum) { return static_cast<std::uint8_t>(sum / (half * half)); });
    return footing;
}

} // namespace

int Footing::distanceTo(const Footing& other) const {
    int sum = 0;
    for (std::size_t part = 0; part < colours.size(); ++part) {
        sum += std::abs(colours[part] - other.colours[part]);
    }
    return sum;
}

Habitats::Habitats(const Project& project) : banks_(project), palette_(gamePalette(project)) {
    for (const MapEntry& map : listMaps(project)) {
        const Level* level = project.item(map.id)->level();
        std::map<TypeRef, int> atSea;
        for (const Actor& actor : level ? level->actors() : std::vector<Actor>()) {
            const EnemyType* type = banks_.type(typeOf(actor));
            const CellPos place{actor.column, actor.row};
            if (!type || !type->isGround() || !place.isOnMap()) {
                continue;
            }
            if (const std::optional<Footing>& footing = footingOf(level->at(place))) {
                ++homes_[typeOf(actor)].tiles[level->at(place)];
                atSea[typeOf(actor)] += footing->isSea() ? 1 : -1;
            }
        }
        for (const auto& [type, lead] : atSea) {
            homes_[type].levelsAtSea += std::clamp(lead, -1, 1);
            homes_[type].actorsAtSea += lead;
        }
    }
}

Realm Habitats::realmOf(TypeRef type) const {
    const EnemyType* record = banks_.type(type);
    if (!record || !record->isGround()) {
        return Realm::Air;
    }
    std::array<int, 3> votes{homes_[type].levelsAtSea, 0, 0};
    for (auto other = homes_.begin(); votes[0] == 0 && other != homes_.end(); ++other) {
        if (const EnemyType* kin = banks_.type(other->first); kin && kin->iname.text() == record->iname.text()) {
            votes[1] += other->second.levelsAtSea;
            votes[2] += other->second.actorsAtSea;
        }
    }
    return votes > std::array{0, 0, 0} ? Realm::Water : Realm::Ground;
}

const std::optional<Footing>& Habitats::footingOf(Cell tile) const {
    const auto [entry, isNew] = footings_.try_emplace(tile);
    const Item* picture = isNew ? banks_.tilePicture(tile) : nullptr;
    if (picture && picture->bytes().size() >= PictureHeader::size + std::size_t{tileSize} * tileSize) {
        entry->second = footingOfPixels(picture->bytes().subspan(PictureHeader::size), palette_);
    }
    return entry->second;
}

} // namespace raptor
