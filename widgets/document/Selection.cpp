#include "widgets/document/Selection.h"

#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/project/Campaign.h"
#include "core/project/Edits.h"

namespace raptor {

Selection::Selection(Document& document, QObject* parent) : QObject(parent), document_(document) {
    chooseFirstMap();
    brush_ = firstBrush();
    for (const Bank& bank : document.banks()) {
        if (bank.typeCount() > 0) {
            type_.bank = bank.number();
            break;
        }
    }
    connect(&document, &Document::changed, this, &Selection::dropWhatIsGone);
}

template <typename Value>
void Selection::assign(Value& member, Value value, void (Selection::*signal)()) {
    if (member != value) {
        member = std::move(value);
        emit(this->*signal)();
        emit anythingChanged();
    }
}

void Selection::setMap(const std::string& map) {
    if (map != map_) {
        setActors({});
        setCells({});
        assign(map_, map, &Selection::mapChanged);
    }
}

void Selection::setActors(ActorIds actors) {
    assign(actors_, std::move(actors), &Selection::actorsChanged);
}

void Selection::setCells(const CellSet& cells) {
    assign(cells_, cells, &Selection::cellsChanged);
}

void Selection::setTool(ToolId tool) {
    assign(tool_, tool, &Selection::toolChanged);
}

void Selection::setBrush(Clip brush, TerrainBrush terrain) {
    brush_ = std::move(brush);
    terrain_ = std::move(terrain);
    emit brushChanged();
    emit anythingChanged();
}

void Selection::setBrushSize(int size) {
    assign(brushSize_, std::clamp(size, 1, largestBrush), &Selection::brushChanged);
}

void Selection::setBaseline(std::optional<Project> baseline) {
    assign(baseline_, std::move(baseline), &Selection::baselineChanged);
}

void Selection::setRandomMix(bool on) {
    assign(isRandomMix_, on, &Selection::brushChanged);
}

void Selection::setEncounter(Clip encounter) {
    assign(encounter_, std::move(encounter), &Selection::placementChanged);
}

void Selection::setType(TypeRef type) {
    setEncounter({});
    assign(type_, type, &Selection::typeChanged);
}

void Selection::setGate(int gate) {
    assign(gate_, gate, &Selection::placementChanged);
}

void Selection::setFormation(Formation formation) {
    assign(formation_, formation, &Selection::placementChanged);
}

void Selection::setDifficulty(Difficulty difficulty, bool secrets) {
    assign(difficulty_, difficulty, &Selection::difficultyChanged);
    assign(hasSecrets_, secrets, &Selection::difficultyChanged);
}

void Selection::setFiltered(bool on) {
    assign(isFiltered_, on, &Selection::difficultyChanged);
}

void Selection::dropWhatIsGone(const Change& change) {
    if (!change.after.item(map_)) {
        chooseFirstMap();
    }
    if (change.layout || change.types) {
        try {
            validateClip(brush_, change.after);
        } catch (const Error&) {
            setBrush(firstBrush());
        }
    }
    if (Clip known = encounter_; change.types && dropForeignActors(known, change.after) > 0) {
        setEncounter({});
    }
    if (!actors_.empty() && change.touchesMap(map_)) {
        setActors(level() ? existingActors(*level(), actors_) : ActorIds());
    }
    if (const Bank* bank = document_.banks().at(type_.bank); bank && type_.type >= bank->typeCount()) {
        setType({type_.bank, std::max(0, bank->typeCount() - 1)});
    }
}

Clip Selection::firstBrush() const {
    return {TilePattern::single(Cell::of(0, level() ? level()->cells.back().bank : 0)), {}};
}

void Selection::chooseFirstMap() {
    const std::vector<MapEntry> maps = listMaps(document_.project());
    setMap(maps.empty() ? std::string() : maps.front().name);
}

bool Selection::editLevel(const QString& label, const std::function<void(Level&)>& edit, const QString& mergeKey) {
    return document_.apply(label, [&](Project& project) { raptor::editLevel(project, map_, edit); }, mergeKey);
}

bool Selection::previewLevel(const std::function<void(Level&)>& edit) {
    return document_.preview([&](Project& project) { raptor::editLevel(project, map_, edit); });
}

void Selection::show(const Place& place) {
    if (!place.map.empty()) {
        setMap(place.map);
    }
    if (!place.actors.empty()) {
        setActors(place.actors);
    }
    if (place.moment) {
        setDifficulty(place.moment->difficulty, place.moment->secrets);
    }
    if (place.type && document_.banks().type(*place.type)) {
        setType(*place.type);
    }
    emit placeShown(place);
}

} // namespace raptor
