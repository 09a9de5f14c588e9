#include "core/review/Comparison.h"

#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/review/Rollback.h"

namespace raptor {

Comparison::Comparison(const Project& baseGame, const Project& editedGame)
    : base(baseGame), edited(editedGame), aligned(editedGame), deletedTypes(restoreDeletedTypes(base, aligned)),
      changes(diffProjects(aligned, base)), patches(makePatches(changes, base)) {
    OpenChanges open;
    for (int index = 0; index < countOf(changes); ++index) {
        open[changes[index].key] = index;
    }
    listLevels(*this, open);
    listTypes(*this, open);
    listTiles(*this, open);
    listItems(*this, open);
}

TypeRef Comparison::editedNumber(TypeRef type) const {
    const auto earlier = std::distance(deletedTypes.lower_bound({type.bank, 0}), deletedTypes.lower_bound(type));
    return {type.bank, type.type - static_cast<int>(earlier)};
}

std::vector<ReviewPart> Comparison::leavesOf(ReviewPart part) const {
    std::vector<ReviewPart> leaves;
    for (int field = 0; part.field == ReviewPart::whole && field < countOf(entries.at(part.entry).fields); ++field) {
        leaves.push_back({part.entry, field});
    }
    return leaves.empty() ? std::vector{part} : leaves;
}

ReviewPart Comparison::addEntry(ReviewEntry entry, Undo undo) {
    const ReviewPart part{countOf(entries)};
    if (entry.state != ReviewState::Changed) {
        const bool isAdded = entry.state == ReviewState::Added;
        (isAdded ? entry.shownBefore : entry.shownAfter).reset();
        entry.summary = (isAdded ? "added" : "removed") + (entry.summary.empty() ? "" : ", " + entry.summary);
        undos[part] = std::move(undo);
    }
    entries.push_back(std::move(entry));
    return part;
}

ReviewPart Comparison::addField(ReviewField field, Undo undo) {
    ReviewEntry& entry = entries.back();
    if (!field.shownBefore && !field.shownAfter) {
        field.shownBefore = entry.shownBefore;
        field.shownAfter = entry.shownAfter;
    }
    const ReviewPart part{countOf(entries) - 1, countOf(entry.fields)};
    entry.fields.push_back(std::move(field));
    undos[part] = std::move(undo);
    return part;
}

void Comparison::addLabelFields(const LabelKey& key) {
    const Label& old = base.label(key);
    const Label& now = aligned.label(key);
    for (const auto& [label, member] : {std::pair("Name", &Label::name), {"Note", &Label::note}}) {
        if (old.*member != now.*member) {
            addField({label, old.*member, now.*member},
                     {[key, text = member](Rollback& rollback) { rollback.restoreLabel(key, text); }});
        }
    }
    std::string& summary = entries.back().summary;
    summary += (summary.empty() || old == now ? "" : ", ") + labelChanges(old, now);
}

} // namespace raptor
