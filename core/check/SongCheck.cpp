#include "core/base/Error.h"
#include "core/check/Validators.h"
#include "core/format/MusFaults.h"
#include "core/sound/midi/SongImport.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

std::optional<Fix> fixOfSong(const Item& song) {
    try {
        repairSong(song.bytes());
    } catch (const Error&) {
        return std::nullopt;
    }
    return Fix{"Repair the song", [name = std::string(song.name())](Project& project) {
                   const std::optional<ItemId> id = project.locate(name);
                   if (id && std::ranges::any_of(findMusFaults(project.item(*id)->bytes()), &MusFault::isHarmful)) {
                       project.replaceBytes(*id, repairSong(project.item(*id)->bytes()).mus);
                   }
               }};
}

} // namespace

std::vector<Problem> checkSong(const Item& item) {
    std::vector<Problem> problems;
    if (!toUpperAscii(item.name()).ends_with("_MUS")) {
        return problems;
    }
    const std::vector<MusFault> faults = findMusFaults(item.bytes());
    const std::optional<Fix> fix = std::ranges::any_of(faults, &MusFault::isHarmful) ? fixOfSong(item) : std::nullopt;
    for (const MusFault& fault : faults) {
        problems.push_back({.code = fault.isHarmful() ? "harmful-song" : "unsteady-song",
                            .severity = fault.harm == MusHarm::Fatal ? Severity::Error : Severity::Warning,
                            .message = fmt::format("At {}.", fault.describe()),
                            .fix = fault.isHarmful() ? fix : std::nullopt});
    }
    return problems;
}

} // namespace raptor::check
