#include "core/exchange/FileFormat.h"

#include <QFileInfo>

#include <algorithm>

namespace raptor {
namespace {

struct FormatInfo {
    std::string_view extension;
    std::string_view description;
};

constexpr auto formats = std::to_array<FormatInfo>({
    {"bin", "Raw item"},
    {"json", "JSON"},
    {"csv", "CSV table"},
    {"png", "PNG image"},
    {"bmp", "BMP image"},
    {"pal", "JASC palette"},
    {"gpl", "GIMP palette"},
    {"txt", "UTF-8 text"},
    {"mus", "MUS song"},
    {"mid", "MIDI song"},
    {"wav", "WAV audio"},
    {"op2", "OP2 instrument bank"},
});
static_assert(formats.size() == static_cast<std::size_t>(FileFormat::Op2) + 1);

} // namespace

std::string_view extensionOf(FileFormat format) {
    return formats[static_cast<std::size_t>(format)].extension;
}

std::string_view describeFormat(FileFormat format) {
    return formats[static_cast<std::size_t>(format)].description;
}

std::optional<FileFormat> formatOfPath(const QString& path) {
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    if (extension == "midi" || extension == "rmi") {
        return FileFormat::Mid;
    }
    const auto found = std::ranges::find(formats, extension, &FormatInfo::extension);
    return found == formats.end() ? std::nullopt : std::optional(static_cast<FileFormat>(found - formats.begin()));
}

std::vector<FileFormat> importFormats(ItemKind kind) {
    using enum FileFormat;
    switch (kind) {
    case ItemKind::Map: return {Json, Bin};
    case ItemKind::SpriteLibrary:
    case ItemKind::TileTable: return {Json, Csv, Bin};
    case ItemKind::CutsceneFrame:
    case ItemKind::Tile:
    case ItemKind::Picture: return {Png, Bmp, Bin};
    case ItemKind::Palette: return {Pal, Gpl, Bin};
    case ItemKind::Text: return {Txt, Bin};
    case ItemKind::Song: return {Mus, Mid, Bin};
    case ItemKind::InstrumentBank: return {Op2, Bin};
    case ItemKind::DigitalSound: return {Wav, Bin};
    default: return {Bin};
    }
}

std::vector<FileFormat> exportFormats(ItemKind kind) {
    std::vector<FileFormat> all = importFormats(kind);
    if (kind == ItemKind::Song) {
        all.insert(all.end() - 1, FileFormat::Wav);
    } else if (kind == ItemKind::SpriteLibrary || kind == ItemKind::TileTable) {
        // A sheet of the bank's pictures.
        all.insert(all.end() - 1, FileFormat::Png);
    }
    return all;
}

} // namespace raptor
