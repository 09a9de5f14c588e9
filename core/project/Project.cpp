#include "core/project/Project.h"

#include "core/base/Error.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

const Item* Project::item(ItemId id) const {
    const Archive* holder = archive(id.archive);
    return holder ? holder->item(id.index) : nullptr;
}

ItemPtr Project::sharedItem(ItemId id) const {
    return item(id) ? archives_[id.archive]->items()[id.index] : nullptr;
}

std::vector<ItemId> Project::ids() const {
    std::vector<ItemId> all;
    for (int number = 0; number < archiveCount; ++number) {
        for (ItemId id{number, 0}; item(id); ++id.index) {
            all.push_back(id);
        }
    }
    return all;
}

std::optional<ItemId> Project::find(std::string_view name, NameMatch match) const {
    for (int number = 0; number < archiveCount; ++number) {
        if (const std::optional<int> index = archives_[number] ? archives_[number]->find(name, match) : std::nullopt) {
            return ItemId{number, *index};
        }
    }
    return std::nullopt;
}

std::optional<ItemId> Project::locate(std::string_view name) const {
    const std::optional<ItemId> exact = find(name);
    return exact ? exact : find(name, NameMatch::AnyCase);
}

const Item* Project::item(std::string_view name) const {
    const std::optional<ItemId> id = locate(name);
    return id ? item(*id) : nullptr;
}

const Level* Project::level(std::string_view name) const {
    const Item* map = item(name);
    return map ? map->level() : nullptr;
}

const Label& Project::label(const LabelKey& key) const {
    static const Label none;
    const auto found = labels().find(key);
    return found == labels().end() ? none : found->second;
}

const Labels& Project::labels() const {
    static const Labels none;
    return labels_ ? *labels_ : none;
}

void Project::setLabel(const LabelKey& key, Label label) {
    Labels changed = labels();
    changed[key] = std::move(label);
    setLabels(std::move(changed));
}

void Project::setLabels(Labels labels) {
    std::erase_if(labels, [](const auto& entry) { return entry.second.isEmpty(); });
    if (labels != this->labels()) {
        labels_ = std::make_shared<const Labels>(std::move(labels));
    }
}

const InstalledMods& Project::mods() const {
    static const InstalledMods none;
    return mods_ ? *mods_ : none;
}

const InstalledMod* Project::mod(std::string_view id) const {
    const auto found = std::ranges::find(mods(), id, &InstalledMod::id);
    return found == mods().end() ? nullptr : &*found;
}

void Project::setMods(InstalledMods mods) {
    mods_ = std::make_shared<const InstalledMods>(std::move(mods));
}

void Project::setMod(InstalledMod mod) {
    InstalledMods list = mods();
    const auto old = std::ranges::find(list, mod.id, &InstalledMod::id);
    (old == list.end() ? list.emplace_back() : *old) = std::move(mod);
    setMods(std::move(list));
}

void Project::forgetMod(std::string_view id) {
    InstalledMods list = mods();
    std::erase_if(list, [&](const InstalledMod& entry) { return entry.id == id; });
    setMods(std::move(list));
}

void Project::setArchive(int number, std::optional<Archive> archive) {
    archives_.at(number) = archive ? std::make_shared<const Archive>(std::move(*archive)) : nullptr;
}

void Project::replace(ItemId id, ItemPtr item) {
    requireItem(id);
    Archive changed = requireArchive(id.archive);
    changed.replace(id.index, std::move(item));
    setArchive(id.archive, std::move(changed));
}

void Project::replaceBytes(ItemId id, Bytes bytes) {
    replace(id, Item::fromBytes(requireItem(id).label(), std::move(bytes)));
}

void Project::insert(ItemId before, std::span<const ItemPtr> items) {
    Archive changed = requireArchive(before.archive);
    within(archiveFileName(before.archive), [&] { changed.insert(before.index, items); });
    setArchive(before.archive, std::move(changed));
}

ItemId Project::append(int number, std::span<const ItemPtr> items) {
    const ItemId end{number, requireArchive(number).size()};
    insert(end, items);
    return end;
}

bool Project::hasSameArchive(int number, const Project& other) const {
    const Archive* mine = archive(number);
    const Archive* theirs = other.archive(number);
    return mine == theirs || (mine && theirs && *mine == *theirs);
}

bool Project::operator==(const Project& other) const {
    for (int number = 0; number < archiveCount; ++number) {
        if (!hasSameArchive(number, other)) {
            return false;
        }
    }
    return (labels_ == other.labels_ || labels() == other.labels()) && mods() == other.mods();
}

const Item& Project::requireItem(ItemId id) const {
    const Item* found = requireArchive(id.archive).item(id.index);
    if (!found) {
        throw Error(archiveFileName(id.archive), fmt::format("there is no item {}", id.index));
    }
    return *found;
}

const Archive& Project::requireArchive(int number) const {
    if (!archive(number)) {
        throw Error(archiveFileName(number), "this game has no such archive");
    }
    return *archive(number);
}

} // namespace raptor
