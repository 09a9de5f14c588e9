#pragma once

#include "core/files/Json.h"
#include "core/store/ArchiveFiles.h"
#include "core/store/Game.h"

namespace raptor {

/// The members that the file of names and extended mods share: whose label it is, its name and its note.
void writeLabelMembers(JsonWriter& json, const LabelKey& key, const Label& label);
std::pair<LabelKey, Label> readLabelMembers(const JsonNode& node);

std::vector<StoredLabel> storedLabelsOf(const Project& project);
/// Empty if there is nothing to store. Throws if the file would be too large to read again.
Bytes encodeNames(const Project& project, std::span<const StoredLabel> strays = {});
/// Errors name the place.
std::vector<StoredLabel> decodeNames(ByteView file);

struct PlacedLabels {
    Labels labels;
    std::vector<StoredLabel> strays;
    /// One for each stray, and for each type that is not where or as it was.
    std::vector<std::string> notes;
};

/// Finds each entry's type or level in a game that another program may have changed since.
PlacedLabels placeLabels(std::vector<StoredLabel> entries, const Project& project);

struct FoundNames {
    NamesFile file;
    /// No data if the file is absent or damaged.
    FileContent content;
    Labels labels;
    std::vector<std::string> notes;

    /// Whether another program has changed the names since `game` was read or saved.
    bool differFrom(const Game& game) const {
        return file.damage.empty() && file.hash != game.names.hash && labels != game.project.labels();
    }
};

/// Reads the folder's file of names for `project`. Damage is reported, not thrown.
FoundNames readNames(const QString& folder, const Project& project);

} // namespace raptor
