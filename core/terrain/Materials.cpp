#include "core/terrain/Materials.h"

#include "core/edit/Shapes.h"
#include "core/terrain/learn/Knowledge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace raptor {
namespace {

/// In degrees: red 0, green 120, blue 240. Not for a pure grey.
int hueOf(std::array<int, 3> colour) {
    const auto [red, green, blue] = colour;
    const auto [least, most] = std::ranges::minmax(colour);
    const int range = most - least;
    if (most == red) {
        return (360 + 60 * (green - blue) / range) % 360;
    }
    return most == green ? 120 + 60 * (blue - red) / range : 240 + 60 * (red - green) / range;
}

std::string_view kindOf(const terrain::Look& look) {
    const std::array<int, 3> colour = look.colour;
    const auto [least, most] = std::ranges::minmax(colour);
    const int saturation = 100 * (most - least) / std::max(most, 1);
    if (saturation < 25) {
        return most > 200 ? "snow" : "stone";
    }
    const int hue = hueOf(colour);
    if (hue >= 165 && hue < 260) {
        return "water";
    }
    // A dark yellow is seen as olive.
    if (hue < 165 && hue >= (most < 90 ? 32 : 60)) {
        return terrain::isEven(look.thumbnail) ? "grass" : "forest";
    }
    if (hue >= 25 && hue < 60 && most > 150) {
        return "sand";
    }
    if (hue < 30 && saturation > 80) {
        return "lava";
    }
    return saturation < 35 ? "gravel" : "ground";
}

std::string capitalised(std::string name) {
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

/// In the order in which they are listed.
constexpr std::array<std::string_view, 9> groundWords{"ground", "grass", "forest", "sand", "gravel",
                                                      "stone",  "snow",  "water",  "lava"};

int brightnessOf(const terrain::TileInfo& tile) {
    return tile.look.thumbnail.mean()[0];
}

int meanBrightness(const terrain::Catalogue& tiles, int bank) {
    const terrain::TileRange range = tiles.rangeOf(bank, bank);
    int sum = 0;
    for (int tile = range.first; tile < range.end; ++tile) {
        sum += brightnessOf(tiles[tile]);
    }
    return sum / std::max(1, range.end - range.first);
}

/// One of the materials of a kind.
struct Shade {
    int brightness = 0;
    std::vector<Cell> tiles;
};

/// From dark to light.
std::vector<Shade> shadesOf(const terrain::Knowledge& knowledge, int bank, std::string_view kind) {
    std::vector<Shade> shades;
    for (const terrain::Plain& plain : knowledge.plains) {
        const terrain::TileInfo& first = knowledge.tiles[plain.front()];
        if (first.cell.bank == bank && kindOf(first.look) == kind) {
            Shade& shade = shades.emplace_back(Shade{brightnessOf(first)});
            for (const terrain::TileId tile : plain) {
                shade.tiles.push_back(knowledge.tiles[tile].cell);
            }
        }
    }
    std::ranges::sort(shades, {},
                      [](const Shade& shade) { return std::pair(shade.brightness, shade.tiles.front().tile); });
    return shades;
}

/// `steps` counts the shades from the one that has the bare name; darker ones are negative.
std::string nameOf(std::string_view kind, int steps) {
    if (steps == 0) {
        return capitalised(std::string(kind));
    }
    const std::string name = fmt::format("{} {}", steps < 0 ? "Dark" : "Light", kind);
    return std::abs(steps) == 1 ? name : fmt::format("{} {}", name, std::abs(steps));
}

} // namespace

std::vector<Material> findMaterials(const TerrainModel& model, int bank) {
    const int usualBrightness = meanBrightness(model.knowledge().tiles, bank);
    const auto oddness = [&](const Shade& shade) { return std::abs(shade.brightness - usualBrightness); };
    std::vector<Material> materials;
    for (const std::string_view kind : groundWords) {
        std::vector<Shade> shades = shadesOf(model.knowledge(), bank, kind);
        const auto bare = static_cast<int>(std::ranges::min_element(shades, {}, oddness) - shades.begin());
        for (int i = 0; i < countOf(shades); ++i) {
            materials.push_back({nameOf(kind, i - bare), std::move(shades[i].tiles)});
        }
    }
    return materials;
}

CellSet materialArea(const TerrainModel& model, CurrentLevel current, CellPos start) {
    const terrain::Knowledge& knowledge = model.knowledge();
    Level uniform = current.level;
    for (Cell& cell : uniform.cells) {
        if (const terrain::Plain* plain = knowledge.plainOf(knowledge.tiles.idOf(cell))) {
            cell = knowledge.tiles[plain->front()].cell;
        }
    }
    return floodCells(uniform, start);
}

} // namespace raptor
