#include "core/store/ArchiveCheck.h"

#include "core/project/Names.h"

namespace raptor {

std::vector<Problem> checkArchives(const Game& game) {
    constexpr int neededArchives = 2;
    constexpr const char* missing = "The game cannot start without this archive, and the editor lacks what it holds.";
    std::vector<Problem> problems;
    for (int number = 0; number < archiveCount; ++number) {
        const std::string& damage = game.files[number].damage;
        if (!damage.empty() || (number < neededArchives && !game.project.archive(number))) {
            problems.push_back({.code = "archive-unusable",
                                .item = archiveFileName(number),
                                .message = damage.empty() ? missing : damage});
        }
    }
    return problems;
}

} // namespace raptor
