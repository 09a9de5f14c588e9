#include "widgets/document/Change.h"

#include "core/project/Labels.h"
#include "core/project/Names.h"

namespace raptor {

Change::Change(const Project& from, const Project& to)
    : before(from), after(to), items(diffProjects(from, to)), labels(diffLabels(from, to)) {
    for (const ItemChange& change : items) {
        const std::string_view name = (change.after ? change.after : change.before)->name();
        layout = layout || !change.before || !change.after || change.isMoved;
        if (parseMapName(name)) {
            levels = true;
        } else if (bankOfLibrary(name)) {
            types = true;
        } else if (bankOfTileTable(name)) {
            tileTables = true;
        } else {
            others = true;
        }
    }
}

bool Change::touchesMap(std::string_view map) const {
    return before.item(map) != after.item(map);
}

} // namespace raptor
