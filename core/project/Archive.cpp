#include "core/project/Archive.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/format/Cipher.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace raptor {
namespace {

bool areEqual(const std::vector<ItemPtr>& left, const std::vector<ItemPtr>& right) {
    return std::ranges::equal(left, right, [](const ItemPtr& a, const ItemPtr& b) { return a == b || *a == *b; });
}

} // namespace

struct Archive::Source {
    std::shared_ptr<const Bytes> file;
    std::vector<ItemPtr> items;
};

struct Archive::NameIndex {
    std::unordered_map<std::string, int> exact;
    std::unordered_map<std::string, int> upperCase;
};

Archive::Archive(std::vector<ItemPtr> items) : items_(std::move(items)) {
    indexNames();
}

Archive Archive::decode(Bytes file) {
    auto shared = std::make_shared<const Bytes>(std::move(file));
    std::vector<ItemPtr> items;
    for (const auto& [label, data] : readGlb(*shared)) {
        items.push_back(label.isEncrypted() ? Item::fromBytes(label, decipher(data))
                                            : Item::fromShared(label, shared, data));
    }
    Archive archive(items);
    archive.source_ = std::make_shared<const Source>(Source{std::move(shared), std::move(items)});
    return archive;
}

Bytes Archive::encode() const {
    if (isAsDecoded()) {
        return *source_->file;
    }
    std::vector<GlbEntry> entries;
    entries.reserve(items_.size());
    for (const ItemPtr& item : items_) {
        entries.push_back({item->label(), item->bytes()});
    }
    return writeGlb(entries);
}

bool Archive::isAsDecoded() const {
    return source_ && areEqual(items_, source_->items);
}

ByteView Archive::sourceBytes() const {
    return source_ ? ByteView(*source_->file) : ByteView();
}

std::optional<int> Archive::find(std::string_view name, NameMatch match) const {
    const bool exact = match == NameMatch::Exact;
    const auto& index = exact ? names_->exact : names_->upperCase;
    const auto found = index.find(exact ? std::string(name) : toUpperAscii(name));
    return found == index.end() ? std::nullopt : std::optional(found->second);
}

void Archive::replace(int index, ItemPtr item) {
    const bool renamed = items_.at(index)->name() != item->name();
    items_[index] = std::move(item);
    if (renamed) {
        indexNames();
    }
}

void Archive::insert(int index, std::span<const ItemPtr> items) {
    if (index < 0 || index > size()) {
        throw Error(fmt::format("an item cannot go at index {} of an archive with {} items", index, size()));
    }
    if (items_.size() + items.size() > limits::archiveItems) {
        throw Error(fmt::format("an archive cannot hold more than {} items", limits::archiveItems));
    }
    items_.insert(items_.begin() + index, items.begin(), items.end());
    indexNames();
}

void Archive::remove(int index, int count) {
    if (index < 0 || count < 0 || count > size() - index) {
        throw Error(fmt::format("the archive has no {} items from index {}", count, index));
    }
    items_.erase(items_.begin() + index, items_.begin() + index + count);
    indexNames();
}

bool Archive::operator==(const Archive& other) const {
    return this == &other || areEqual(items_, other.items_);
}

void Archive::indexNames() {
    auto names = std::make_shared<NameIndex>();
    for (int index = 0; index < size(); ++index) {
        const std::string_view name = items_[index]->name();
        if (!name.empty() && name.front() != ' ') {
            names->exact.try_emplace(std::string(name), index);
            names->upperCase.try_emplace(toUpperAscii(name), index);
        }
    }
    names_ = std::move(names);
}

} // namespace raptor
