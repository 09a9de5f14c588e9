#include "core/review/Revert.h"

#include "core/edit/GraphicEdits.h"
#include "core/project/ItemUses.h"
#include "core/review/Repairs.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// The key of every item of a game, for keyOf() walks an archive each time.
class KeyedGame {
public:
    explicit KeyedGame(const Project& game) : game_(game) {
        for (int number = 0; number < archiveCount; ++number) {
            const ItemRuns runs(game.archive(number));
            for (const ItemRun& run : runs.all()) {
                for (int distance = 0; distance < countOf(run.items); ++distance) {
                    keys_[number].push_back(run.key(number, distance));
                }
            }
        }
    }

    const ItemKey& keyOf(ItemId id) const { return keys_[id.archive][id.index]; }

    std::vector<ItemKey> framesOf(const EnemyType& type) const {
        std::vector<ItemKey> frames;
        std::ranges::transform(frameIdsOf(game_, type), std::back_inserter(frames),
                               [this](ItemId id) { return keyOf(id); });
        return frames;
    }

private:
    const Project& game_;
    std::array<std::vector<ItemKey>, archiveCount> keys_;
};

bool hasSameGraphic(const EnemyType* left, const EnemyType& right) {
    return left && left->iname.text() == right.iname.text() && left->num_frames == right.num_frames;
}

/// Tries the rollback, looks for references that lead nowhere, reverts what mends them, and tries again.
class RevertPlanner {
public:
    explicit RevertPlanner(const Review& review) : review_(review), comparison_(review.comparison()) {}

    RevertPlan plan(const std::set<ReviewPart>& chosen) {
        for (const ReviewPart part : chosen) {
            std::ranges::for_each(comparison_.leavesOf(part), [&](ReviewPart leaf) { choose(leaf); });
        }
        for (;;) {
            while (!unfollowed_.empty()) {
                const Undo& undo = comparison_.undos.at(unfollowed_.extract(unfollowed_.begin()).value());
                std::ranges::for_each(undo.needs, [&](ReviewPart part) { require(part, undo.reason); });
            }
            const Rollback rollback(comparison_, leaves_);
            const Losses losses(comparison_, rollback);
            followLevels(rollback.trial(), losses);
            followTiles(rollback.trial(), losses);
            followGraphics(rollback.trial(), losses);
            followTexts();
            if (unfollowed_.empty()) {
                offerPictures(rollback.trial(), losses);
                plan_.project = rollback.trial();
                plan_.repairs = repairTrial(plan_.project, comparison_, rollback);
                rollback.closeGaps(plan_.project);
                shareEqualItems(plan_.project, comparison_.edited);
                return std::move(plan_);
            }
        }
    }

private:
    bool choose(ReviewPart leaf) { return leaves_.insert(leaf).second && unfollowed_.insert(leaf).second; }

    bool isChosen(ReviewPart part) const {
        return std::ranges::all_of(comparison_.leavesOf(part), [&](ReviewPart leaf) { return leaves_.contains(leaf); });
    }

    void require(ReviewPart part, std::string_view reason) {
        if (!isChosen(part)) {
            std::ranges::for_each(comparison_.leavesOf(part), [&](ReviewPart leaf) { choose(leaf); });
            plan_.required.push_back({part, fmt::format("{} ({})", review_.titleOf(part), reason)});
        }
    }

    void requireItem(const ItemKey& key, std::string_view reason) {
        if (comparison_.partOfItem.contains(key)) {
            require(comparison_.partOfItem.at(key), reason);
        }
    }

    /// Brings back a type or tile of the base: by its own entry, or else with the whole items that hold it.
    template <typename Ref>
    void requireBack(const std::map<Ref, int>& entries, Ref ref, std::initializer_list<std::string> holders,
                     std::string_view reason) {
        if (entries.contains(ref)) {
            require({entries.at(ref)}, reason);
            return;
        }
        for (const auto& [key, part] : comparison_.partOfItem) {
            if (std::ranges::count(holders, toUpperAscii(key.anchor)) > 0) {
                require(part, reason);
            }
        }
    }

    void requireTile(Cell tile, const Losses& losses, std::string_view reason) {
        if (!losses.isLeft(tile) && baseBanks_.tileRecord(tile) && baseBanks_.tilePicture(tile)) {
            requireBack(comparison_.entryOfTile, tile, {tileStartName(tile.bank), tileTableName(tile.bank)}, reason);
        }
    }

    void followLevels(const Project& trial, const Losses& losses) {
        for (const ItemId id : trial.ids()) {
            const Item& item = *trial.item(id);
            const Item* edited = item.level() ? comparison_.aligned.item(item.name()) : nullptr;
            if (!item.level()) {
                continue;
            }
            const std::vector<Actor> actors = item.level()->actors();
            if (edited != &item) {
                for (const Cell tile : std::set(item.level()->cells.begin(), item.level()->cells.end())) {
                    requireTile(tile, losses, "a reverted map has it");
                }
                for (const Actor& actor : actors) {
                    if (!losses.isLeft(typeOf(actor)) && baseBanks_.type(typeOf(actor))) {
                        requireBack(comparison_.entryOfType, typeOf(actor), {libraryName(actor.bank)},
                                    "a reverted map has actors of it");
                    }
                }
            }
            const auto isLost = [&](const Actor& actor) { return losses.isLost(typeOf(actor)); };
            if (edited && edited->level() && !edited->level()->groups.empty() && unfollowed_.empty() &&
                std::ranges::all_of(actors, isLost)) {
                requireActors(keyOf(trial, id));
            }
        }
    }

    void requireActors(const ItemKey& map) {
        constexpr std::string_view reason = "the level would have no actors";
        if (const auto parts = comparison_.actorParts.find(map); parts != comparison_.actorParts.end()) {
            std::ranges::for_each(parts->second, [&](ReviewPart part) { require(part, reason); });
        } else {
            requireItem(map, reason);
        }
    }

    void followTiles(const Project& trial, const Losses& losses) {
        const Banks banks(trial);
        for (const auto& [tile, entry] : comparison_.entryOfTile) {
            const TileRecord* record = losses.isLeft(tile) ? banks.tileRecord(tile) : nullptr;
            if (!record) {
                continue;
            }
            const Cell destroyed = Cell::of(record->linkflat, tile.bank);
            const auto link = comparison_.linkParts.find(tile);
            if (link == comparison_.linkParts.end() ? isChosen({entry}) : isChosen(link->second)) {
                requireTile(destroyed, losses, "a reverted tile turns into it");
            } else if (link != comparison_.linkParts.end() && losses.isLost(destroyed)) {
                require(link->second, "that tile goes");
            }
        }
    }

    template <typename Visit>
    static void forEachLeftType(const Project& trial, const Losses& losses, Visit visit) {
        for (const Bank& bank : Banks(trial)) {
            for (TypeRef ref{bank.number(), 0}; ref.type < bank.typeCount(); ++ref.type) {
                if (losses.isLeft(ref)) {
                    visit(ref, *bank.type(ref.type));
                }
            }
        }
    }

    /// Every type has to show the frames that it shows in the game that its picture fields are from.
    void followGraphics(const Project& trial, const Losses& losses) {
        const KeyedGame left(trial);
        forEachLeftType(trial, losses, [&](TypeRef ref, const EnemyType& type) {
            const std::vector<ItemKey> frames = left.framesOf(type);
            const bool isOfEdited =
                !comparison_.deletedTypes.contains(ref) && hasSameGraphic(editedBanks_.type(ref), type);
            if (isOfEdited && frames == edited_.framesOf(type)) {
                return;
            }
            if (hasSameGraphic(baseBanks_.type(ref), type)) {
                const std::vector<ItemKey> wanted = base_.framesOf(type);
                if (const auto [mine, theirs] = std::ranges::mismatch(frames, wanted); theirs != wanted.end()) {
                    // Either the frame is missing, or another item is in its place.
                    const auto missing = comparison_.partOfItem.find(*theirs);
                    const bool isMissing = missing != comparison_.partOfItem.end() && !isChosen(missing->second);
                    requireItem(isMissing || mine == frames.end() ? *theirs : *mine, "a reverted type shows it");
                }
            } else if (comparison_.graphicParts.contains(ref)) {
                require(comparison_.graphicParts.at(ref), "it counts on a picture that goes");
            } else {
                requireBack(comparison_.entryOfType, ref, {libraryName(ref.bank)}, "its picture goes");
            }
        });
    }

    void followTexts() {
        for (const ItemChange& change : comparison_.changes) {
            const auto picture = comparison_.partOfItem.find(change.key);
            if ((change.before && change.after) || picture == comparison_.partOfItem.end() ||
                isChosen(picture->second) == !change.before) {
                continue;
            }
            // It is an added item that goes, or a removed one that stays away.
            std::optional<ItemUses>& uses = change.before ? editedUses_ : baseUses_;
            if (!uses) {
                uses.emplace(change.before ? comparison_.aligned : comparison_.base);
            }
            for (const ItemId id : uses->of(change.before ? change.beforeId.value() : change.afterId.value()).texts) {
                const auto text = comparison_.partOfItem.find((change.before ? edited_ : base_).keyOf(id));
                if (text != comparison_.partOfItem.end() && change.before) {
                    require(text->second, "it shows a picture that goes");
                } else if (text != comparison_.partOfItem.end() && isChosen(text->second)) {
                    require(picture->second, "a reverted text shows it");
                }
            }
        }
    }

    void offerPictures(const Project& trial, const Losses& losses) {
        std::set<int> stillShown;
        const KeyedGame left(trial);
        forEachLeftType(trial, losses, [&](TypeRef ref, const EnemyType& type) {
            if (!isGraphicReverted(ref)) {
                stillShown.merge(entriesOf(left.framesOf(type)));
            }
        });
        std::set<int> offered;
        for (const auto& [ref, entry] : comparison_.entryOfType) {
            if (!isGraphicReverted(ref)) {
                continue;
            }
            for (const int picture : entriesOf(edited_.framesOf(*editedBanks_.type(ref)))) {
                // A shared picture is offered only where taking it back is harmless, and it was this type's all along.
                const bool isShared = stillShown.contains(picture);
                const bool wasOwn = hasSameGraphic(baseBanks_.type(ref), *editedBanks_.type(ref)) &&
                                    comparison_.entries[picture].state == ReviewState::Changed;
                if (!isChosen({picture}) && (!isShared || wasOwn) && offered.insert(picture).second) {
                    plan_.offered.push_back(
                        {{picture},
                         fmt::format("{} (the pictures of {}{})", review_.titleOf({picture}), review_.titleOf({entry}),
                                     isShared ? " and of other types" : "")});
                }
            }
        }
    }

    bool isGraphicReverted(TypeRef type) const {
        const auto graphic = comparison_.graphicParts.find(type);
        return graphic != comparison_.graphicParts.end()
                   ? isChosen(graphic->second)
                   : comparison_.entryOfType.contains(type) && isChosen({comparison_.entryOfType.at(type)});
    }

    std::set<int> entriesOf(const std::vector<ItemKey>& items) const {
        std::set<int> entries;
        for (const ItemKey& key : items) {
            if (comparison_.partOfItem.contains(key)) {
                entries.insert(comparison_.partOfItem.at(key).entry);
            }
        }
        return entries;
    }

    const Review& review_;
    const Comparison& comparison_;
    const Banks baseBanks_{comparison_.base};
    const Banks editedBanks_{comparison_.aligned};
    const KeyedGame base_{comparison_.base};
    const KeyedGame edited_{comparison_.aligned};
    std::optional<ItemUses> baseUses_;
    std::optional<ItemUses> editedUses_;
    std::set<ReviewPart> leaves_;
    /// Those whose needs have not been looked at.
    std::set<ReviewPart> unfollowed_;
    RevertPlan plan_;
};

} // namespace

RevertPlan planRevert(const Review& review, const std::set<ReviewPart>& chosen) {
    return RevertPlanner(review).plan(chosen);
}

} // namespace raptor
