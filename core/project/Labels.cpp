#include "core/project/Labels.h"

#include "core/base/Error.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace raptor {

const Label& levelLabel(const Project& project, std::string_view map) {
    return project.label(parseMapName(map).value_or(MapSlot{-1, -1}));
}

void setTypeLabel(Project& project, TypeRef type, Label label) {
    requireType(project, type);
    project.setLabel(type, std::move(label));
}

void setLevelLabel(Project& project, std::string_view map, Label label) {
    const std::optional<MapSlot> slot = parseMapName(map);
    if (!slot || !project.item(map)) {
        throw Error(map, "this game has no such level");
    }
    project.setLabel(*slot, std::move(label));
}

std::vector<LabelKey> diffLabels(const Project& before, const Project& after) {
    if (&before.labels() == &after.labels()) {
        return {};
    }
    std::set<LabelKey> keys;
    for (const Project* side : {&before, &after}) {
        for (const auto& [key, label] : side->labels()) {
            if (before.label(key) != after.label(key)) {
                keys.insert(key);
            }
        }
    }
    return {keys.begin(), keys.end()};
}

std::string itemNameOf(const LabelKey& key) {
    const TypeRef* type = std::get_if<TypeRef>(&key);
    return type ? libraryName(type->bank) : mapName(std::get<MapSlot>(key));
}

bool hasOwner(const Project& project, const LabelKey& key) {
    const Item* item = project.item(itemNameOf(key));
    const TypeRef* type = std::get_if<TypeRef>(&key);
    return item && (!type || (item->library() && hasIndex(item->library()->types, type->type)));
}

void dropOwnerlessLabels(Project& project) {
    Labels labels = project.labels();
    std::erase_if(labels, [&](const auto& entry) { return !hasOwner(project, entry.first); });
    project.setLabels(std::move(labels));
}

void renumberLabels(Project& project, TypeRef first, const std::function<int(int)>& renumber) {
    Labels labels;
    for (const auto& [key, label] : project.labels()) {
        const TypeRef* type = std::get_if<TypeRef>(&key);
        const bool isLate = type && type->bank == first.bank && type->type >= first.type;
        labels[isLate ? LabelKey(TypeRef{first.bank, renumber(type->type)}) : key] = label;
    }
    project.setLabels(std::move(labels));
}

void followTypes(Project& project, const Project& before) {
    for (const Bank& bank : Banks(before)) {
        const SpriteLibrary* library = Bank(project, bank.number()).library();
        if (!library || library == bank.library()) {
            continue;
        }
        // Each record's new number. Equal records pair up in place first, then in order; the rest were edited.
        const std::vector<EnemyType>& now = library->types;
        std::vector<int> numbers(bank.typeCount(), -1);
        std::vector<bool> isTaken(now.size());
        const auto pair = [&](int from, int to, bool mustBeEqual) {
            if (numbers[from] < 0 && hasIndex(now, to) && !isTaken[to] &&
                (!mustBeEqual || now[to] == *bank.type(from))) {
                numbers[from] = to;
                isTaken[to] = true;
            }
        };
        for (int from = 0; from < bank.typeCount(); ++from) {
            pair(from, from, true);
        }
        for (int from = 0; from < bank.typeCount(); ++from) {
            for (int to = 0; numbers[from] < 0 && to < countOf(now); ++to) {
                pair(from, to, true);
            }
        }
        for (int from = 0, to = 0; from < bank.typeCount(); ++from) {
            if (countOf(now) >= bank.typeCount() || (hasIndex(now, to) && now[to].iname == bank.type(from)->iname)) {
                pair(from, to, false);
            }
            to = numbers[from] < 0 ? to : numbers[from] + 1;
        }
        renumberLabels(project, {bank.number(), 0},
                       [&](int type) { return hasIndex(numbers, type) ? numbers[type] : -1; });
    }
    dropOwnerlessLabels(project);
}

Label derivedLabel(Label label, std::string_view remark) {
    if (const std::string ending = fmt::format(" ({})", remark); !label.name.empty() && !label.name.ends_with(ending)) {
        label.name += ending;
    }
    return label;
}

std::string quotedName(std::string_view name) {
    std::string text = "\"";
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        // U+0080 to U+009F are controls too.
        if (text.back() == '\xC2' && byte < 0xA0) {
            text.back() = ' ';
        } else {
            text += byte < ' ' || byte == 0x7F ? ' ' : character;
        }
    }
    return text + '"';
}

} // namespace raptor
