#include "core/mod/ItemMerge.h"

#include "core/base/Error.h"
#include "core/merge/ChangeNotes.h"
#include "core/mod/LevelMerge.h"
#include "core/mod/RecordFields.h"

namespace raptor {
namespace {

template <typename Record>
void mergeRecord(const Record& base, Record& merged, const Record& theirs, const std::string& title, int index,
                 const ItemKey& key, Referee& referee) {
    using Kind = Records<Record>;
    FieldSet taken = Kind::differences(base, theirs);
    const FieldSet contested = taken & Kind::differences(base, merged) & Kind::differences(merged, theirs);
    for (int field = 0; contested.any() && field < countOf(Kind::fields()); ++field) {
        if (contested[field]) {
            const auto [name, label] = Kind::fields()[field];
            const std::string ourValue = Kind::valueText(merged, field);
            const std::string values =
                ourValue.empty() ? "changed differently here and in the mod"
                                 : fmt::format("{} here, {} in the mod", ourValue, Kind::valueText(theirs, field));
            taken[field] = referee.modWins(key, fmt::format("{}.{}", index, name),
                                           fmt::format("{} ({}): {}: {}", title, key.anchor, label, values));
        }
    }
    Kind::copy(theirs, merged, taken);
}

/// Null if they are not all tables of this kind, or one has lost records.
template <typename Record>
ItemPtr mergeTables(const ItemChange& mods, const Item& ours, const ItemLabel& label, Referee& referee) {
    using Kind = Records<Record>;
    const auto* baseTable = tableOf<Record>(*mods.before);
    const auto* theirTable = tableOf<Record>(*mods.after);
    if (!baseTable || !theirTable || !tableOf<Record>(ours) || baseTable->spare != theirTable->spare) {
        return nullptr;
    }
    auto table = *tableOf<Record>(ours);
    const std::vector<Record>& base = baseTable->*Kind::list;
    const std::vector<Record>& theirs = theirTable->*Kind::list;
    std::vector<Record>& merged = table.*Kind::list;
    if (merged.size() < base.size() || theirs.size() < base.size()) {
        return nullptr;
    }
    const int bank = bankOfLibrary(ours.name()).value_or(bankOfTileTable(ours.name()).value_or(0));
    for (int index = 0; index < countOf(theirs); ++index) {
        if (index == countOf(merged)) {
            merged.push_back(theirs[index]);
        } else if (merged[index] == theirs[index]) {
            continue;
        } else if (const std::string title = Kind::title(bank, index, merged[index]); hasIndex(base, index)) {
            mergeRecord(base[index], merged[index], theirs[index], title, index, mods.key, referee);
        } else if (referee.modWins(mods.key, std::to_string(index),
                                   title + ": added differently here and in the mod")) {
            merged[index] = theirs[index];
        }
    }
    return Item::from(label, std::move(table));
}

ItemPtr mergeMaps(const ItemChange& mods, const Item& ours, const ItemLabel& label, Referee& referee) {
    const Level* base = mods.before->level();
    const Level* theirs = mods.after->level();
    const auto unused = [](const Level* level) {
        return std::tie(level->sizeFieldExcess, level->offsetField, level->spare);
    };
    if (!base || !theirs || !ours.level() || unused(base) != unused(theirs)) {
        return nullptr;
    }
    return Item::from(label, mergeLevels(*base, *ours.level(), *theirs, mods.key, referee));
}

std::string_view verbFor(const ItemPtr& before, const ItemPtr& after) {
    return !before ? "added" : !after ? "removed" : "changed";
}

} // namespace

ItemPtr mergeItem(const ItemChange& mods, const ItemPtr& ours, Referee& referee) {
    if (isSameItem(ours, mods.after) || isSameItem(mods.before, mods.after)) {
        return ours;
    }
    if (mods.before && mods.after && ours) {
        const bool isRelabelled = mods.after->label() != mods.before->label();
        const ItemLabel& label = (isRelabelled ? mods.after : ours)->label();
        for (const auto merge : {mergeMaps, mergeTables<EnemyType>, mergeTables<TileRecord>}) {
            if (ItemPtr merged = within(itemTitle(mods.key), [&] { return merge(mods, *ours, label, referee); })) {
                return merged;
            }
        }
    }
    if (isSameItem(ours, mods.before)) {
        return mods.after;
    }
    const std::string_view ourVerb = verbFor(mods.before, ours);
    const std::string_view theirVerb = verbFor(mods.before, mods.after);
    const std::string what = ourVerb == theirVerb ? fmt::format("{} differently here and in the mod", ourVerb)
                                                  : fmt::format("{} here, but {} in the mod", ourVerb, theirVerb);
    return referee.modWins(mods.key, "", fmt::format("{}: {}", itemTitle(mods.key), what)) ? mods.after : ours;
}

} // namespace raptor
