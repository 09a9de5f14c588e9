#include "widgets/level/palettes/EncounterChooser.h"

#include "core/project/Edits.h"
#include "core/store/StampFiles.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Strings.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QLabel>

namespace raptor {

EncounterChooser::EncounterChooser(const MapContext& context, QString stampFolder, TypeFilter filter, QWidget* parent)
    : FlightList(tr("Encounter library"), parent), context_(context), stampFolder_(std::move(stampFolder)),
      filter_(std::move(filter)), empty_(addEmptyState(this, {})), learning_(this, [this] { learn(); }),
      listing_(this, [this] { list(); }) {
    connect(this, &QListWidget::currentRowChanged, this, &EncounterChooser::take);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
    connect(&context.selection, &Selection::stampsChanged, &listing_, &Deferred::request);
    connect(&context.selection, &Selection::placementChanged, this, [this] {
        if (context_.selection.encounter().isEmpty()) {
            clearSelection();
        }
    });
    connect(&context.document, &Document::changed, this, [this](const Change& change) {
        areLevelsStale_ = areLevelsStale_ || change.levels || change.types;
        // A type that is added moves no other.
        const auto lostTypes = [&](const Bank& bank) {
            return bank.typeCount() > context_.document.banks().at(bank.number())->typeCount();
        };
        if (change.types && std::ranges::any_of(Banks(change.before), lostTypes)) {
            learnt_.reset();
            learning_.request();
        }
        if (!learnt_ || change.others || !change.labels.empty()) {
            listing_.request();
        }
    });
}

void EncounterChooser::showEvent(QShowEvent* event) {
    if (areLevelsStale_ && !event->spontaneous()) {
        learning_.request();
    }
    FlightList::showEvent(event);
}

void EncounterChooser::learn() {
    areLevelsStale_ = false;
    worker_.start(
        [this, project = context_.document.committed()](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
            return [this, learnt = learnEncounters(project, {0, &isCancelled})] {
                learnt_ = learnt;
                list();
            };
        });
}

void EncounterChooser::list() {
    const Project& project = context_.document.project();
    std::vector<Entry> entries;
    clips_.clear();
    const auto add = [&](Clip clip, const QString& name, const QString& facts, const QString& source) -> Entry* {
        const std::vector<Actor> actors = Level{.groups = clip.groups}.actors();
        if (dropForeignActors(clip, project) > 0 || std::ranges::none_of(actors, filter_, typeOf)) {
            return nullptr;
        }
        const QString members = describeMembers(context_.document.banks(), actors);
        Entry& entry = entries.emplace_back(Entry{
            .picture = context_.artwork.enemy(typeOf(actors.front())),
            .title = name.isEmpty() ? members : name,
            .detail = facts + u'\n' + describeGates(actors),
            .toolTip =
                QStringList{members, describeType(context_.document, typeOf(actors.front())), source}.join(u'\n')});
        for (const Actor& actor : actors) {
            if (const std::optional<Gear> drop = dropOf(*context_.document.banks().type(typeOf(actor)))) {
                entry.drop = context_.artwork.pickup(*drop);
            }
        }
        clips_.push_back(std::move(clip));
        return &entry;
    };
    for (const Stamp& stamp : readStamps(stampFolder_).stamps) {
        if (Entry* entry = stamp.clip.pattern.isEmpty() ? add(stamp.clip, stamp.name, tr("Your stamp"),
                                                              tr("The Stamps tab renames and removes it."))
                                                        : nullptr) {
            entry->paths = pathsOnScreen(project, stamp.clip);
        }
    }
    for (const Encounter& encounter : learnt_ ? std::span(*learnt_) : std::span<Encounter>()) {
        const QString facts = tr("Danger %1 · %2")
                                  .arg(encounter.danger, 0, 'f', 1)
                                  .arg(encounter.hasBoss ? tr("boss") : tr("%1 s").arg(qRound(encounter.seconds)));
        const QString source =
            tr("From %1, row %2").arg(mapTitle(project, encounter.map), QString::number(encounter.origin.row));
        if (Entry* entry = add(encounter.clip, {}, facts, source)) {
            std::ranges::transform(encounter.paths, std::back_inserter(entry->paths), polygonOf);
        }
    }
    empty_->setText(
        learnt_ ? tr("No encounter passes this search and filter. Select actors and press Ctrl+T to keep your own.")
                : tr("Flying the game's encounters…"));
    setEntries(std::move(entries));
    const auto held = std::ranges::find(clips_, context_.selection.encounter());
    const QSignalBlocker quiet(this);
    setCurrentRow(held == clips_.end() ? -1 : static_cast<int>(held - clips_.begin()));
}

void EncounterChooser::take(int row) {
    if (hasIndex(clips_, row)) {
        context_.selection.setEncounter(clips_[row]);
        context_.selection.setTool(ToolId::PlaceActor);
    }
}

} // namespace raptor
