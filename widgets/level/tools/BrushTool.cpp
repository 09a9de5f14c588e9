#include "core/edit/Shapes.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

CellSet sweep(const Paint& paint, CellPos from, CellPos to) {
    CellSet area;
    for (const CellPos cell : lineCells(from, to)) {
        area |= paint.footprint(cell);
    }
    return area;
}

/// Where the last stroke ended, which is where Shift+click draws a line from.
using StrokeEnd = std::shared_ptr<std::optional<CellPos>>;

class Stroke : public CellGesture {
public:
    Stroke(const MapContext& context, const Pointer& pointer, StrokeEnd end)
        : CellGesture(context, Tool::tr("Paint")), isLine_(pointer.holds(Qt::ShiftModifier)), start_(pointer.cell()),
          last_(start_), end_(std::move(end)), paint_(context, start_) {}

    void commit() override {
        *end_ = last_;
        CellGesture::commit();
    }

    Overlay overlay() const override { return {.outline = paint_.footprint(last_)}; }

private:
    void enter(CellPos cell) override {
        hasMoved_ = hasMoved_ || cell != start_;
        if (isLine_) {
            area_ = sweep(paint_, hasMoved_ ? start_ : end_->value_or(start_), cell);
        } else {
            area_ |= sweep(paint_, last_, cell);
        }
        last_ = cell;
        context_.selection.previewLevel([this](Level& level) { paint_.apply(level, area_); });
    }

    bool isLine_;
    bool hasMoved_ = false;
    CellPos start_;
    CellPos last_;
    StrokeEnd end_;
    Paint paint_;
    CellSet area_;
};

/// What the brush puts down in one piece, with the origin that it goes to. Nothing for a brush that paints.
std::optional<std::pair<Clip, CellPos>> stampAt(const MapContext& context, const Level& level, CellPos cell) {
    const Selection& selection = context.selection;
    const CellPos origin = centredOrigin(selection.brush(), cell);
    if (const auto* structure = std::get_if<Structure>(&selection.terrain()); structure && context.terrain.model()) {
        return std::pair(
            Clip{placeStructure(*context.terrain.model(), {selection.map(), level}, *structure, origin), {}},
            CellPos());
    }
    return selection.brush().groups.empty() ? std::nullopt : std::optional(std::pair(selection.brush(), origin));
}

/// Puts the brush down once, where the drag ends: a smear of enemies or buildings helps nobody.
class Stamping : public CellGesture {
public:
    explicit Stamping(const MapContext& context) : CellGesture(context, Tool::tr("Stamp")) {}

    void commit() override {
        CellGesture::commit();
        context_.selection.setActors(placed_);
    }

private:
    void enter(CellPos cell) override {
        context_.selection.previewLevel([&](Level& level) {
            if (const auto stamp = stampAt(context_, level, cell)) {
                placed_ = pasteClip(level, stamp->first, stamp->second);
            }
        });
    }

    ActorIds placed_;
};

class BrushTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        if (!context_.selection.cells().isEmpty()) {
            return tr("Paints inside the selection only · Esc: select none · Shift+F: fill it");
        }
        return tr("Drag: paint · Shift: line · + and -: size · Right-click or right-drag: pick");
    }

    Overlay hover(const Pointer& pointer) const override {
        if (const auto stamp = stampAt(context_, *context_.selection.level(), pointer.cell())) {
            const auto& [clip, origin] = *stamp;
            return {.ghost = clip, .ghostOrigin = origin, .outline = clip.pattern.footprint(origin)};
        }
        const Paint paint(context_, pointer.cell());
        const CellPos from = pointer.holds(Qt::ShiftModifier) ? end_->value_or(pointer.cell()) : pointer.cell();
        return paint.ghostOf(*context_.selection.level(), sweep(paint, from, pointer.cell()));
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        if (stampAt(context_, *context_.selection.level(), pointer.cell())) {
            return std::make_unique<Stamping>(context_);
        }
        return std::make_unique<Stroke>(context_, pointer, end_);
    }

private:
    StrokeEnd end_ = std::make_shared<std::optional<CellPos>>();
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(const MapContext& context) {
    return std::make_unique<BrushTool>(context);
}

} // namespace raptor
