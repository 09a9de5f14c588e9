#pragma once

#include "core/base/Notes.h"
#include "core/exchange/FileFormat.h"
#include "core/exchange/SpriteSheet.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/ItemKind.h"
#include "core/sound/EffectShaping.h"
#include "core/sound/midi/SongMix.h"
#include "core/sound/opl/SongExport.h"

namespace raptor {

struct ExportOptions {
    /// A CSV gets the `index` column, which survives sorting.
    bool indexColumn = false;
    /// How a song is rendered to a WAV.
    PlayOptions play;
    /// Once it has returned false it must go on doing so.
    RenderProgress progress;
};

struct ImportOptions {
    /// As in ArtOptions. A picture stays a sprite or a block, as it was.
    std::optional<std::uint32_t> keyColour;
    bool dither = false;
    /// The MUS file was made for Doom's 140 ticks a second, and is converted to keep its tempo.
    bool doomTempo = false;
    SongMix mix{};
    EffectShaping shaping;
    bool animatedColours = false;
    /// The image is a sheet, as for importArt().
    std::optional<SheetGaps> sheet{};
};

/// The natural format comes first, and `Bin` last.
std::vector<FileFormat> exportFormats(ItemKind kind);
std::vector<FileFormat> importFormats(ItemKind kind);
/// Whether the extension says that the file is meant for this kind, as `.bin` does not.
bool isFileFor(ItemKind kind, const QString& path);

/// Writes an item in the format of the path's extension, all or nothing, and creates missing folders. The marker of a
/// sound effect stands for its digital sound in a `.wav`. Errors name the item or the file. False if it was cancelled.
bool exportItem(const Project& project, ItemId id, const QString& path, const ExportOptions& options = {});

/// Replaces an item's content from a file, keeping its name and flags. Data of another kind is refused, and so is a
/// song that would harm the game and cannot be repaired. A file that says what the item already holds changes no
/// byte; any other map has its spawn groups sorted. After an error, `project` is as it was.
Notes importItem(Project& project, ItemId id, const QString& path, const ImportOptions& options = {});

struct ImportPreview {
    Project result;
    Notes notes;
    /// One for each enemy type, tile record or other item that differs in `result`.
    std::vector<ChangeNote> changes;
};

/// What importItem() would do.
ImportPreview previewImport(const Project& project, ItemId id, const QString& path, const ImportOptions& options = {});

/// Export and import in memory.
Bytes exportItemData(const Project& project, ItemId id, FileFormat format, const ExportOptions& options = {});
Notes importItemData(Project& project, ItemId id, FileFormat format, ByteView file, const ImportOptions& options = {});

} // namespace raptor
