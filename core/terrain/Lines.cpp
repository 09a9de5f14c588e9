#include "core/terrain/Lines.h"

#include "core/terrain/learn/Figures.h"
#include "core/terrain/learn/LineKinds.h"

#include <fmt/format.h>

namespace raptor {
namespace {

std::string_view lineWord(const terrain::Figure& figure) {
    if (figure.tint[1] < 124 && figure.tint[2] > 136) {
        return "River";
    }
    if (figure.isGreen()) {
        return "Hedge";
    }
    const int width = figure.size() / terrain::detailSide;
    fmt::print("fig {} {} {} {}\n", figure.size(), figure.tint[0], figure.tint[1], figure.tint[2]);
    return width >= 3 ? "Road" : width == 2 ? "Pipe" : "Fence";
}

} // namespace

std::vector<TerrainLine> findLines(const TerrainModel& model, int bank) {
    const terrain::Knowledge& knowledge = model.knowledge();
    std::vector<TerrainLine> lines;
    std::map<std::string_view, int> namesakes;
    for (const terrain::LineKind& kind : terrain::findLineKinds(knowledge, bank)) {
        const terrain::TileId straight = kind.front();
        for (auto t : kind) {
            fmt::print("kind {}\n", t);
        }
        const std::string_view word = lineWord(figureOf(knowledge.tiles, straight, *groundOf(knowledge, straight)));
        const int number = ++namesakes[word];
        const Cell tile = knowledge.tiles[straight].cell;
        lines.push_back(
            {number == 1 ? std::string(word) : fmt::format("{} {}", word, number), TilePattern::single(tile), tile});
    }
    return lines;
}

} // namespace raptor
