#include "core/base/Plural.h"
#include "core/edit/GraphicEdits.h"
#include "core/format/Picture.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"
#include "core/review/Rollback.h"

namespace raptor {
namespace {

ReviewGroup groupOfKind(ItemKind kind) {
    switch (kind) {
    case ItemKind::Tile:
    case ItemKind::Picture:
    case ItemKind::Palette:
    case ItemKind::Font:
    case ItemKind::CutsceneFrame: return ReviewGroup::Pictures;
    case ItemKind::Song:
    case ItemKind::InstrumentBank:
    case ItemKind::SpeakerSound:
    case ItemKind::SynthSound:
    case ItemKind::DigitalSound: return ReviewGroup::Sound;
    default: return ReviewGroup::Other;
    }
}

/// Which graphic each picture of one game is a frame of, for frames may have names of their own.
class GraphicIndex {
public:
    explicit GraphicIndex(const Project& game) : game_(game) {}

    /// The name of its first frame. The items have to be asked for in their order.
    std::string nameOf(ItemId id, const std::string& anchor) {
        if (!hasSeenTypes_) {
            hasSeenTypes_ = true;
            for (const Bank& bank : Banks(game_)) {
                for (int index = 0; index < bank.typeCount(); ++index) {
                    add(bank.type(index)->iname.text());
                }
            }
        }
        add(anchor);
        return names_.contains(id) ? names_.at(id) : anchor;
    }

private:
    void add(std::string_view name) {
        if (const std::optional<ItemId> first = game_.locate(name); first && !names_.contains(*first)) {
            for (int frame = graphicLength(game_, name); frame-- > 0;) {
                names_.emplace(*first + frame, game_.item(*first)->name());
            }
        }
    }

    const Project& game_;
    bool hasSeenTypes_ = false;
    std::map<ItemId, std::string> names_;
};

/// Changes that are listed as one: the frames of an animation, the forms of a sound, all that moved in an archive.
struct ItemBundle {
    ItemKey first;
    ItemKind kind = ItemKind::Other;
    bool isMove = false;
    std::vector<int> changes;
};

std::vector<ItemBundle> bundlesOf(const Comparison& comparison, const OpenChanges& open) {
    std::vector<int> order;
    std::ranges::transform(open, std::back_inserter(order), &OpenChanges::value_type::second);
    std::ranges::sort(order);
    GraphicIndex oldGraphics(comparison.base);
    GraphicIndex newGraphics(comparison.aligned);
    std::vector<ItemBundle> bundles;
    std::map<std::pair<ItemKey, bool>, int> places;
    for (const int index : order) {
        const ItemChange& change = comparison.changes[index];
        const ItemId id = change.before ? change.beforeId.value() : change.afterId.value();
        const ItemKind kind = kindOf(change.before ? comparison.aligned : comparison.base, id);
        // What came or went in a run that moved has to move with it.
        const auto head = open.find({change.key.archive, change.key.anchor, change.key.occurrence});
        const bool isMove = head != open.end() && comparison.changes[head->second].isMoved;
        ItemKey first{change.key.archive, isMove ? "" : change.key.anchor};
        if (kind == ItemKind::Picture && !isMove) {
            first.anchor = (change.before ? newGraphics : oldGraphics).nameOf(id, change.key.anchor);
        }
        const auto [place, isNew] = places.try_emplace({first, isMove}, countOf(bundles));
        if (isNew) {
            bundles.push_back({first, isMove ? ItemKind::Other : kind, isMove});
        }
        bundles[place->second].changes.push_back(index);
    }
    std::ranges::stable_sort(bundles, {}, [](const ItemBundle& bundle) { return groupOfKind(bundle.kind); });
    return bundles;
}

std::optional<ReviewSubject> subjectOf(const Project& game, const ItemBundle& bundle, const ItemKey& lone) {
    const bool isAnimated = bundle.kind == ItemKind::Picture || bundle.kind == ItemKind::CutsceneFrame;
    const std::optional<ItemId> first = game.locate(bundle.first.anchor);
    if (!first || !isAnimated) {
        return findItem(game, lone) ? std::optional(ReviewSubject{lone}) : std::nullopt;
    }
    return ReviewSubject{.key = bundle.first,
                         .frames = std::max(graphicLength(game, bundle.first.anchor), frameRunOf(game, *first).count)};
}

std::string sizeWords(const ItemPtr& item, ItemKind kind) {
    const std::optional<PictureHeader> header = peekPictureHeader(item->bytes());
    return kind == ItemKind::Picture && header ? fmt::format("{}x{}", header->width, header->height)
                                               : counted(item->bytes().size(), "byte");
}

/// "2 frames changed, 1 frame added"
std::string tallyOf(const std::map<ReviewState, int>& counts, std::string_view noun) {
    constexpr std::array verbs{"changed", "added", "removed"};
    std::string words;
    for (const auto& [state, count] : counts) {
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", counted(count, noun),
                             verbs.at(static_cast<std::size_t>(state)));
    }
    return words;
}

/// A library that is listed as a whole item takes its names and its deleted types along.
Undo undoOfItems(const Comparison& comparison, std::vector<int> changes) {
    return {[&comparison, all = std::move(changes)](Rollback& rollback) {
        for (const int change : all) {
            rollback.restoreItem(change);
            const std::optional<int> bank = bankOfLibrary(comparison.changes[change].key.anchor);
            for (TypeRef type{bank.value_or(-1), 0}; type.type < Bank(comparison.base, type.bank).typeCount();
                 ++type.type) {
                rollback.restoreType(type);
                rollback.restoreLabel(type, &Label::name);
                rollback.restoreLabel(type, &Label::note);
            }
        }
    }};
}

void listBundle(Comparison& comparison, const ItemBundle& bundle) {
    const ItemChange& lead = comparison.changes[bundle.changes.front()];
    std::map<ReviewState, int> counts;
    for (const int index : bundle.changes) {
        const ItemChange& change = comparison.changes[index];
        ++counts[stateOf(change.after != nullptr, change.before != nullptr)];
    }
    const bool isLone = bundle.changes.size() == 1;
    const bool isInPlace = counts.size() == 1 && counts.contains(ReviewState::Changed) && !bundle.isMove;
    const std::string_view noun = groupOfKind(bundle.kind) == ReviewGroup::Pictures ? "frame" : "item";
    ReviewEntry entry{
        .id = fmt::format("{} {}:{}", bundle.isMove ? "moved" : "item", bundle.first.archive, bundle.first.anchor),
        .group = groupOfKind(bundle.kind),
        .state = counts.size() == 1 && lead.key == bundle.first ? counts.begin()->first : ReviewState::Changed,
        .title = bundle.isMove ? archiveFileName(lead.key.archive) : itemTitle(bundle.first),
        .shownBefore = subjectOf(comparison.base, bundle, lead.key),
        .shownAfter = subjectOf(comparison.edited, bundle, lead.key)};
    if (entry.state != ReviewState::Changed) {
        entry.summary = isLone ? "" : counted(bundle.changes.size(), noun);
    } else if (bundle.isMove) {
        entry.summary = counted(bundle.changes.size(), "item") + " moved";
    } else {
        entry.summary =
            isLone && isInPlace ? contentChange(lead.key, *lead.after, *lead.before) : tallyOf(counts, noun);
    }
    ReviewPart part = comparison.addEntry(entry, undoOfItems(comparison, bundle.changes));
    // A cutscene's frame holds only what differs from the one before, and frames that came or went shift the others.
    const bool isDivisible = isInPlace && bundle.kind != ItemKind::CutsceneFrame;
    if (entry.state == ReviewState::Changed && !isDivisible) {
        part = comparison.addField({bundle.isMove ? "Order" : "Content", "as it was", entry.summary},
                                   undoOfItems(comparison, bundle.changes));
    }
    for (const int index : bundle.changes) {
        const ItemChange& change = comparison.changes[index];
        if (isDivisible) {
            const std::string before = sizeWords(change.after, bundle.kind);
            const std::string after = sizeWords(change.before, bundle.kind);
            part = comparison.addField({isLone && change.key == bundle.first ? "Content" : itemTitle(change.key),
                                        before, after + (after == before ? ", replaced" : ""),
                                        ReviewSubject{change.key}, ReviewSubject{change.key}},
                                       undoOfItems(comparison, {index}));
        }
        comparison.partOfItem[change.key] = part;
    }
}

} // namespace

void listItems(Comparison& comparison, const OpenChanges& open) {
    for (const ItemBundle& bundle : bundlesOf(comparison, open)) {
        listBundle(comparison, bundle);
    }
}

} // namespace raptor
