#pragma once

#include <memory>
#include <string>
#include <vector>

namespace raptor {

/// A long text that copies share.
class SharedText {
public:
    SharedText() = default;
    explicit SharedText(std::string text) : text_(std::make_shared<const std::string>(std::move(text))) {}

    std::string_view view() const { return text_ ? std::string_view(*text_) : std::string_view(); }
    bool operator==(const SharedText& other) const { return text_ == other.text_ || view() == other.view(); }

private:
    std::shared_ptr<const std::string> text_;
};

/// A mod as the game last imported or exported it. core/modding/Installing.h has the edits. All text is UTF-8.
struct InstalledMod {
    std::string id;
    std::string version;
    std::string title;
    std::string author;
    std::string description;
    /// The ids of the mods that it builds on.
    std::vector<std::string> needs;
    /// The mod's file. Empty if it has no changes.
    SharedText patch;
    /// A mod file that makes the mod's base from the originals. Empty if they are its base.
    SharedText basePatch;
    /// The source folder that the game is linked to, if it is this mod's, and a hash of what was last in it.
    std::string folder;
    std::string folderHash;

    /// For messages.
    const std::string& name() const { return title.empty() ? id : title; }
    bool operator==(const InstalledMod&) const = default;
};

/// In the order of their installation.
using InstalledMods = std::vector<InstalledMod>;

} // namespace raptor
