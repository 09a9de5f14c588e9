#pragma once

#include "widgets/level/tools/Tool.h"

namespace raptor {

/// The tiles that a tool lays down: the brush as it was when the gesture began, repeated, mixed or made to fit.
class Paint {
public:
    /// One copy of the pattern is centred on `centre`. Cells outside the selection, if there is one, are spared.
    Paint(const MapContext& context, CellPos centre);

    /// Whether it is a material or a scatter, which choose their own tiles.
    bool isTerrain() const;
    /// What one dab at `cell` covers.
    CellSet footprint(CellPos cell) const;
    /// What a flood fill from `cell` covers.
    CellSet flood(const Level& level, CellPos cell) const;
    void apply(Level& level, const CellSet& area) const;
    /// What apply() would do, as a ghost. A material shows without its transitions, which take longer.
    Overlay ghostOf(const Level& level, const CellSet& area) const;

private:
    TilePattern pattern_;
    TerrainBrush terrain_;
    std::optional<TerrainModel> model_;
    std::string map_;
    int size_;
    bool isMix_;
    std::uint32_t seed_;
    CellPos origin_;
    CellSet mask_;
};

/// With the plain grounds that were learned so far.
Cell backgroundAround(const TerrainLearner& terrain, const Level& level, const CellSet& area);

/// The actors that go along with these tiles.
ActorIds passengersOf(const Selection& selection, const Actions& actions, const CellSet& area);

/// A gesture that previews an edit of the level as a function of the cell under the pointer.
class CellGesture : public Gesture {
public:
    CellGesture(const MapContext& context, QString label) : context_(context), label_(std::move(label)) {}

    void update(const Pointer& pointer) final;
    void commit() override { context_.document.commit(label_); }

protected:
    virtual void enter(CellPos cell) = 0;

    const MapContext& context_;

private:
    QString label_;
    std::optional<CellPos> last_;
};

} // namespace raptor
