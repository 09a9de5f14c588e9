#include "core/exchange/CutsceneFiles.h"
#include "core/exchange/ExchangeTarget.h"
#include "core/exchange/ItemExchange.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/PaletteFiles.h"
#include "core/exchange/RecordCsv.h"
#include "core/exchange/RecordJson.h"
#include "core/exchange/SpriteSheet.h"
#include "core/exchange/TextFiles.h"
#include "core/files/Files.h"
#include "core/project/Names.h"
#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "core/sound/midi/MidiExport.h"
#include "core/sound/opl/SongExport.h"

namespace raptor {
namespace {

Bytes bytesOf(const std::string& text) {
    return {text.begin(), text.end()};
}

int bankOf(const ExchangeTarget& target) {
    const std::string_view name = target.item->name();
    return (target.kind == ItemKind::SpriteLibrary ? bankOfLibrary(name) : bankOfTileTable(name)).value();
}

std::string jsonOf(const ExchangeTarget& target) {
    const ByteView data = target.item->bytes();
    if (target.kind == ItemKind::Map) {
        return writeMapJson(decodeLevel(data), target.item->label().name.printable());
    }
    return target.kind == ItemKind::SpriteLibrary ? writeLibraryJson(decodeSpriteLibrary(data), bankOf(target))
                                                  : writeTileTableJson(decodeTileTable(data), bankOf(target));
}

QImage imageOf(const Project& project, const ExchangeTarget& target) {
    if (target.kind == ItemKind::CutsceneFrame) {
        return cutsceneImage(project, target.id);
    }
    const Picture picture = target.kind == ItemKind::SpriteLibrary ? enemySheet(project, bankOf(target))
                            : target.kind == ItemKind::TileTable   ? tileSheet(project, bankOf(target))
                                                                   : decodePicture(target.item->bytes());
    return toImage(picture, paletteOf(project, target.id));
}

Bytes encodeAs(FileFormat format, const Project& project, const ExchangeTarget& target) {
    const ByteView data = target.item->bytes();
    switch (format) {
    case FileFormat::Json: return bytesOf(jsonOf(target));
    case FileFormat::Csv:
        return bytesOf(target.kind == ItemKind::SpriteLibrary ? writeLibraryCsv(decodeSpriteLibrary(data))
                                                              : writeTileTableCsv(decodeTileTable(data)));
    case FileFormat::Png: return encodePng(imageOf(project, target));
    case FileFormat::Bmp: return encodeBmp(imageOf(project, target));
    case FileFormat::Pal: return bytesOf(writeJascPalette(decodePalette(data)));
    case FileFormat::Gpl: return bytesOf(writeGimpPalette(decodePalette(data), target.name));
    case FileFormat::Txt: return exportText(data);
    case FileFormat::Mid: return exportMidi(decodeMus(data));
    case FileFormat::Wav:
        return target.kind == ItemKind::Song ? renderSongToWav(decodeMus(data), instrumentBankOf(project)).value()
                                             : exportEffect(decodeSoundEffect(data));
    case FileFormat::Bin:
    case FileFormat::Mus:
    case FileFormat::Op2: break;
    }
    return {data.begin(), data.end()};
}

} // namespace

Bytes exportItemData(const Project& project, ItemId id, FileFormat format) {
    const ExchangeTarget target = ExchangeTarget::find(project, id, format, Direction::Export);
    return within(target.name, [&] { return encodeAs(format, project, target); });
}

void exportItem(const Project& project, ItemId id, const QString& path) {
    const std::optional<FileFormat> format = formatOfPath(path);
    withinFile(path, [&] { ExchangeTarget::find(project, id, format, Direction::Export); });
    writeFileAtomically(path, exportItemData(project, id, *format));
}

} // namespace raptor
