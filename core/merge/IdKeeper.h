#pragma once

#include "core/project/Project.h"

#include <map>

namespace raptor {

/// Gives the actors and groups of a merged game the ids that they had before, so that a selection survives.
class IdKeeper {
public:
    /// New ids are past those of all these games, so that none means two actors in one undo history.
    explicit IdKeeper(std::span<const Project> games = {});

    void restore(const Project& before, Project& merged);

private:
    std::uint32_t lastId_ = 0;
    /// Each map's last item before and after, since a step of a history leaves most maps alone.
    std::map<std::string, std::pair<ItemPtr, ItemPtr>> last_;
};

} // namespace raptor
