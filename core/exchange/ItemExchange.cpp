#include "core/exchange/ItemExchange.h"

#include "core/exchange/KindFormats.h"
#include "core/files/FileSigns.h"
#include "core/files/Files.h"
#include "core/project/ItemReference.h"
#include "core/project/Labels.h"
#include "core/project/Sounds.h"

#include <QFileInfo>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace raptor {

namespace {

enum class Direction : std::uint8_t { Export, Import };

std::vector<FileFormat> formatsFor(ItemKind kind, Direction direction) {
    std::vector<FileFormat> formats;
    for (const FormatCodec& codec : codecsOf(kind)) {
        if (direction == Direction::Export || codec.read) {
            formats.push_back(codec.format);
        }
    }
    return formats;
}

bool takesFormat(ItemKind kind, Direction direction, std::optional<FileFormat> format) {
    return format && std::ranges::count(formatsFor(kind, direction), *format) > 0;
}

/// The item that an export or import works on, and its codec. Throws, listing the formats that the item does take.
std::pair<ItemId, FormatCodec> findCodec(const Project& project, ItemId id, std::optional<FileFormat> format,
                                         Direction direction) {
    project.requireItem(id);
    if (format != FileFormat::Bin) {
        id = digitalEffectOf(project, id).value_or(id);
    }
    const ItemKind kind = kindOf(project, id);
    if (!takesFormat(kind, direction, format)) {
        std::vector<std::string_view> extensions;
        std::ranges::transform(formatsFor(kind, direction), std::back_inserter(extensions), extensionOf);
        throw Error(fmt::format("{} is {}, which is {} .{}", referenceTo(project, id), kindWithArticle(kind),
                                direction == Direction::Export ? "exported as" : "imported from",
                                fmt::join(extensions, " or .")));
    }
    const std::vector<FormatCodec> codecs = codecsOf(kind);
    return {id, *std::ranges::find(codecs, format.value(), &FormatCodec::format)};
}

/// Some formats cannot say all that an item holds, so only this keeps a round trip through them from changing it.
bool isOwnExport(const ItemImport& in, FileFormat format) {
    try {
        return !in.options.keyColour && !in.options.doomTempo && in.options.mix == SongMix{} &&
               in.options.shaping == EffectShaping{} &&
               std::ranges::equal(in.file, exportItemData(in.project, in.id, format));
    } catch (const Error&) {
        return false;
    }
}

void requireFittingOptions(const Project& project, ItemId id, const ImportOptions& options) {
    const ItemKind kind = kindOf(project, id);
    const auto refuse = [&](std::string_view cause) {
        throw Error(fmt::format("{} is {}, and {}", referenceTo(project, id), kindWithArticle(kind), cause));
    };
    if (options.mix != SongMix{} && kind != ItemKind::Song) {
        refuse("only a song has channels to mix");
    }
    if (options.shaping != EffectShaping{} && kind != ItemKind::DigitalSound) {
        refuse("only a sound effect can be trimmed or matched in loudness");
    }
}

} // namespace

std::vector<FileFormat> exportFormats(ItemKind kind) {
    return formatsFor(kind, Direction::Export);
}

std::vector<FileFormat> importFormats(ItemKind kind) {
    return formatsFor(kind, Direction::Import);
}

bool isFileFor(ItemKind kind, const QString& path) {
    return formatOfPath(path) != FileFormat::Bin && takesFormat(kind, Direction::Import, formatOfPath(path));
}

Bytes exportItemData(const Project& project, ItemId id, FileFormat format, const ExportOptions& options) {
    const auto [item, codec] = findCodec(project, id, format, Direction::Export);
    const ItemExport out{project, item, project.item(item)->bytes(), options};
    return within(referenceTo(project, item), [&out, write = codec.write] { return write(out); });
}

bool exportItem(const Project& project, ItemId id, const QString& path, const ExportOptions& options) {
    const FileFormat format =
        withinFile(path, [&] { return findCodec(project, id, formatToWrite(path), Direction::Export); }).second.format;
    const Bytes file = exportItemData(project, id, format, options);
    if (options.progress && !options.progress(1)) {
        return false;
    }
    writeFileAtomically(path, file);
    return true;
}

Notes importItemData(Project& project, ItemId id, FileFormat format, ByteView file, const ImportOptions& options) {
    const auto [item, codec] = findCodec(project, id, format, Direction::Import);
    requireFittingOptions(project, item, options);
    ItemImport in{project, item, project.item(item)->bytes(), file, options, {}};
    if (!isOwnExport(in, format)) {
        codec.read(in);
    }
    followTypes(in.project, project);
    project = std::move(in.project);
    return std::move(in.notes);
}

Notes importItem(Project& project, ItemId id, const QString& path, const ImportOptions& options) {
    const ItemKind kind = kindOf(project, id);
    std::optional<FileFormat> named = formatOfPath(path);
    if (named != FileFormat::Bin) {
        requireUnpacked(path);
    }
    const bool isStray =
        !named || takesFormat(kind, Direction::Export, named) != takesFormat(kind, Direction::Import, named);
    if (isStray && formatsOf(kind).otherFiles) {
        named = formatsOf(kind).otherFiles;
    }
    // An effect's reader goes by the content, and tells a wrong file which formats work.
    const bool isRaw = named == FileFormat::Bin && (kind != ItemKind::Marker || QFileInfo(path).size() == 0);
    if (!isRaw && (kind == ItemKind::DigitalSound || digitalEffectOf(project, id))) {
        named = FileFormat::Wav;
    }
    const FileFormat format =
        withinFile(path, [&] { return findCodec(project, id, named, Direction::Import); }).second.format;
    const Bytes file = readFileBytes(path, sizeLimitOf(format));
    return withinFile(path, [&] { return importItemData(project, id, format, file, options); });
}

ImportPreview previewImport(const Project& project, ItemId id, const QString& path, const ImportOptions& options) {
    ImportPreview preview{project, {}, {}};
    preview.notes = importItem(preview.result, id, path, options);
    preview.changes = describeChanges(project, preview.result);
    return preview;
}

} // namespace raptor
