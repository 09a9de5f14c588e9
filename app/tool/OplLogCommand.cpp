#include "app/tool/Commands.h"
#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "core/sound/opl/SongExport.h"

namespace raptor::tool {
namespace {

template <typename Value>
Value decodeFile(const std::string& path, Value (*decode)(ByteView)) {
    const Bytes data = readFileBytes(toQString(path), limits::mediaBytes);
    return withinFile(toQString(path), [&] { return decode(data); });
}

} // namespace

ExitCode OplLogCommand::run(Console& console) const {
    const PlayOptions options{.chip = parseChip(chip), .loop = loop, .fadeIn = fade, .masterVolume = master};
    const Song score = decodeFile(song, decodeMus);
    writeOplLog(console.out(), score, decodeFile(bank, decodeInstrumentBank), options, ticks);
    return ExitCode::Success;
}

} // namespace raptor::tool
