#pragma once

#include "core/exchange/ItemExchange.h"

namespace raptor {

/// One item on its way out.
struct ItemExport {
    const Project& project;
    ItemId id;
    ByteView data;
    const ExportOptions& options;
};

/// One file on its way into an item.
struct ItemImport {
    /// A copy, which is dropped if the import throws.
    Project project;
    ItemId id;
    /// What the item held.
    ByteView data;
    ByteView file;
    const ImportOptions& options;
    Notes notes;

    void store(Bytes bytes, const Notes& more = {});
};

struct FormatCodec {
    FileFormat format = FileFormat::Bin;
    Bytes (*write)(const ItemExport&) = nullptr;
    /// Null for a format that only goes out.
    void (*read)(ItemImport&) = nullptr;
};

struct KindFormats {
    /// The natural format comes first. `Bin` is left out, since every kind has it.
    std::vector<FormatCodec> codecs;
    /// Throws unless raw data has this kind's shape. Without it, only what is plainly something else is refused.
    void (*checkRaw)(ByteView) = nullptr;
    /// Takes raw data that passed. Without it, the data is stored as it is.
    void (*readRaw)(ItemImport&) = nullptr;
    /// The reader for a file that no format takes, if it goes by the content and can say what the file is.
    std::optional<FileFormat> otherFiles;
};

const KindFormats& formatsOf(ItemKind kind);
/// Its codecs, and then that of `Bin`.
std::vector<FormatCodec> codecsOf(ItemKind kind);

} // namespace raptor
