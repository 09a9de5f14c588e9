#pragma once

#include "core/merge/Lineage.h"
#include "core/merge/Referee.h"

#include <set>

namespace raptor {

/// For a merge whose base has additions of its own: makes the three sides name and number them as the host does.
/// What a side has deleted is put back for the time of the merge.
class Lineup {
public:
    Lineup(const Project& root, Project& base, Project& host, Project& guest, Referee& referee);

    /// Takes the deleted tiles and graphics out again, once all deleted types but `keptTypes` are gone.
    void finish(Project& merged, const std::set<TypeRef>& keptTypes);

    std::set<TypeRef> hostDeletedTypes;
    std::set<TypeRef> guestDeletedTypes;
    /// To follow "The mod's".
    std::vector<std::string> notes;

private:
    struct DeletedGraphic {
        ItemName name;
        int count = 0;
        bool byGuest = false;
        bool isChanged = false;
    };

    void lineUpGraphics(const Lineage& inHost, const Lineage& inGuest);
    void mergeFrames(ItemRange base, ItemRange host, ItemRange guest);
    ItemRange addToHost(const Project& side, ItemRange graphic);
    void lineUpTypes(int bank, const Pairing& inHost, const Pairing& inGuest);
    void lineUpTiles(int bank, const Pairing& inHost, const Pairing& inGuest);
    std::set<int> settleTiles(Project& merged, int bank, bool byGuest);
    void settleGraphic(Project& merged, const DeletedGraphic& graphic, const std::set<TypeRef>& keptTypes);

    const Project& root_;
    Project& base_;
    Project& host_;
    Project& guest_;
    Referee& referee_;
    std::vector<DeletedGraphic> deletedGraphics_;
    std::array<std::set<int>, bankCount> hostDeletedTiles_;
    std::array<std::set<int>, bankCount> guestDeletedTiles_;
};

} // namespace raptor
