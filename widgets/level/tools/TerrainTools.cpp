#include "core/edit/Shapes.h"
#include "core/terrain/SmartBrush.h"
#include "core/terrain/Suggestions.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

QString learningHint() {
    return Tool::tr("Learning from the game's levels which tiles go together…");
}

class PlacingTile : public Gesture {
public:
    PlacingTile(const MapContext& context, CellPos cell, Cell tile) : context_(context) {
        context.selection.previewLevel([&](Level& level) { level.at(cell) = tile; });
    }

    void update(const Pointer&) override {}
    void commit() override { context_.document.commit(Tool::tr("Place Suggested Tile")); }

private:
    const MapContext& context_;
};

class SuggestTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return context_.terrain.model() ? tr("Wheel or [ and ]: another suggestion · Click: take it") : learningHint();
    }

    Overlay hover(const Pointer& pointer) const override {
        const CellPos cell = pointer.cell();
        if (std::exchange(cell_, cell) != cell) {
            turns_ = 0;
        }
        const TerrainModel* model = context_.terrain.model();
        std::vector<Cell> tiles =
            model ? suggestTiles(*model, {context_.selection.map(), *context_.selection.level()}, cell)
                  : std::vector<Cell>();
        if (tiles.empty()) {
            return {};
        }
        const int count = countOf(tiles);
        const Clip chosen{TilePattern::single(tiles[(turns_ % count + count) % count]), {}};
        return {.ghost = chosen,
                .ghostOrigin = cell,
                .outline = chosen.pattern.footprint(cell),
                .choices = std::move(tiles)};
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        const std::vector<Cell> chosen = hover(pointer).ghost.pattern.tiles();
        return chosen.empty() ? nullptr : std::make_unique<PlacingTile>(context_, pointer.cell(), chosen.front());
    }

    bool cycle(int steps) override {
        turns_ += steps;
        return cell_.isOnMap();
    }

private:
    /// The cell that `turns_` was counted on.
    mutable CellPos cell_{-1, -1};
    mutable int turns_ = 0;
};

class SmartStroke : public CellGesture {
public:
    SmartStroke(const MapContext& context, TerrainModel model, CellPos start)
        : CellGesture(context, Tool::tr("Smart Brush")), model_(std::move(model)), paint_(context, start),
          last_(start) {}

    Overlay overlay() const override { return {.outline = stroke_}; }

private:
    void enter(CellPos cell) override {
        // Column first, then row: a road cannot follow a diagonal step.
        for (const CellPos next : lineCells(last_, cell)) {
            for (const CellPos dab : {CellPos{next.column, last_.row}, next}) {
                stroke_ |= paint_.isTerrain() ? paint_.footprint(dab) : rectangleCells(dab, dab);
            }
            last_ = next;
        }
        const Selection& selection = context_.selection;
        context_.selection.previewLevel([&](Level& level) {
            if (paint_.isTerrain()) {
                paint_.apply(level, stroke_);
            } else {
                paintPattern(
                    level,
                    paintSmart(model_, {selection.map(), level}, stroke_, selection.brush().pattern.tiles().at(0)), {});
            }
        });
    }

    TerrainModel model_;
    Paint paint_;
    CellPos last_;
    CellSet stroke_;
};

class SmartBrushTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return context_.terrain.model()
                   ? tr("Drag a material or a road; the cells around it are made to fit · + and -: size")
                   : learningHint();
    }

    Overlay hover(const Pointer& pointer) const override {
        const std::vector<Cell> tiles = context_.selection.brush().pattern.tiles();
        if (tiles.empty() || !context_.terrain.model()) {
            return {};
        }
        if (const Paint paint(context_, pointer.cell()); paint.isTerrain()) {
            return paint.ghostOf(*context_.selection.level(), paint.footprint(pointer.cell()));
        }
        const Clip dab{TilePattern::single(tiles.front()), {}};
        return {.ghost = dab, .ghostOrigin = pointer.cell(), .outline = dab.pattern.footprint(pointer.cell())};
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        if (hover(pointer).ghost.isEmpty()) {
            return nullptr;
        }
        return std::make_unique<SmartStroke>(context_, *context_.terrain.model(), pointer.cell());
    }
};

} // namespace

std::unique_ptr<Tool> makeSuggestTool(const MapContext& context) {
    return std::make_unique<SuggestTool>(context);
}

std::unique_ptr<Tool> makeSmartBrushTool(const MapContext& context) {
    return std::make_unique<SmartBrushTool>(context);
}

} // namespace raptor
