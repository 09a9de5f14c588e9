#pragma once

#include "core/edit/Clip.h"
#include "core/edit/Formations.h"
#include "core/terrain/Materials.h"
#include "core/terrain/Scatter.h"
#include "core/terrain/Structures.h"
#include "widgets/document/Document.h"
#include "widgets/document/Place.h"

namespace raptor {

enum class ToolId : std::uint8_t {
    Brush,
    Fill,
    Shape,
    SelectTiles,
    Wand,
    SameTile,
    SelectActors,
    PlaceActor,
    Suggest,
    SmartBrush
};

constexpr bool paintsTiles(ToolId tool) {
    return tool == ToolId::Brush || tool == ToolId::Fill || tool == ToolId::Shape || tool == ToolId::SmartBrush;
}

/// Something learnt from the levels that a brush stands for, so that it is painted to fit its surroundings.
using TerrainBrush = std::variant<std::monostate, Material, Scatter, Structure>;

/// What is current and selected. None of it is part of the history; what an edit removes drops out of it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document, QObject* parent = nullptr);

    /// Empty in a game without maps.
    const std::string& map() const { return map_; }
    /// Null if the map is missing or damaged.
    const Level* level() const { return document_.project().level(map_); }
    void setMap(const std::string& map);

    /// Document::apply() and preview() for the current level.
    bool editLevel(const QString& label, const std::function<void(Level&)>& edit, const QString& mergeKey = {});
    bool previewLevel(const std::function<void(Level&)>& edit);

    /// Makes the place current, and asks the window to bring it into view.
    void show(const Place& place);

    const ActorIds& actors() const { return actors_; }
    void setActors(ActorIds actors);
    const CellSet& cells() const { return cells_; }
    void setCells(const CellSet& cells);

    ToolId tool() const { return tool_; }
    void setTool(ToolId tool);
    const Clip& brush() const { return brush_; }
    void setBrush(Clip brush, TerrainBrush terrain = {});
    const TerrainBrush& terrain() const { return terrain_; }
    /// In cells, for a brush that has no shape of its own.
    int brushSize() const { return brushSize_; }
    void setBrushSize(int size);
    static constexpr int largestBrush = 5;
    bool isRandomMix() const { return isRandomMix_; }
    void setRandomMix(bool on);

    /// What the Place Actor tool places, and what the Enemies workspace shows.
    TypeRef type() const { return type_; }
    void setType(TypeRef type);
    /// Actors that the tool places as they are, until a type is taken. Empty otherwise.
    const Clip& encounter() const { return encounter_; }
    void setEncounter(Clip encounter);
    /// It may be `gradedGates`.
    int gate() const { return gate_; }
    void setGate(int gate);
    const Formation& formation() const { return formation_; }
    void setFormation(Formation formation);

    /// The difficulty that the preview and the load graph fly.
    Difficulty difficulty() const { return difficulty_; }
    bool hasSecrets() const { return hasSecrets_; }
    void setDifficulty(Difficulty difficulty, bool secrets);
    /// Whether the canvas hides the actors that stay away on that difficulty.
    bool isFiltered() const { return isFiltered_; }
    void setFiltered(bool on);
    bool shows(const Actor& actor) const { return !isFiltered_ || isGateOpen(actor.gate, difficulty_, hasSecrets_); }

    /// The game whose differences from the present one the canvas marks.
    const std::optional<Project>& baseline() const { return baseline_; }
    void setBaseline(std::optional<Project> baseline);

signals:
    void mapChanged();
    void actorsChanged();
    void cellsChanged();
    void toolChanged();
    void brushChanged();
    void typeChanged();
    void placementChanged();
    void difficultyChanged();
    void baselineChanged();
    /// After any of the above.
    void anythingChanged();
    void placeShown(const raptor::Place& place);
    /// Sent by whoever wrote to the folder of stamps.
    void stampsChanged();

private:
    template <typename Value>
    void assign(Value& member, Value value, void (Selection::*signal)());
    void dropWhatIsGone(const Change& change);
    Clip firstBrush() const;
    void chooseFirstMap();

    Document& document_;
    std::string map_;
    ActorIds actors_;
    CellSet cells_;
    ToolId tool_ = ToolId::Brush;
    Clip brush_;
    TerrainBrush terrain_;
    int brushSize_ = 1;
    bool isRandomMix_ = false;
    TypeRef type_;
    Clip encounter_;
    int gate_ = gradedGates;
    Formation formation_{.count = 1};
    Difficulty difficulty_ = Difficulty::Elite;
    bool hasSecrets_ = false;
    bool isFiltered_ = false;
    std::optional<Project> baseline_;
};

} // namespace raptor
