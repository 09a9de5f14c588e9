#pragma once

#include "core/store/Game.h"
#include "widgets/document/Document.h"
#include "widgets/document/Services.h"

#include <QCoreApplication>

namespace raptor {

/// Keeps a document and the source folder that it is linked to in step. Without a link, it does nothing.
class LinkedFolder {
    Q_DECLARE_TR_FUNCTIONS(LinkedFolder)

public:
    LinkedFolder(Document& document, const Game& game, const Services& services)
        : document_(document), game_(game), services_(services) {}

    /// Merges in what has changed there, and asks about conflicts. Throws if the folder cannot be read.
    void takeChanges();
    /// Takes the folder's changes, and then writes the user's. Gives the reason if it has left the folder alone.
    QString write();

private:
    /// Edits the snapshots around the present one that have its link, so that undo never forgets what the folder holds.
    void rewriteLinkedHistory(const std::function<void(std::span<Project>)>& edit);

    Document& document_;
    const Game& game_;
    const Services& services_;
    /// The hash of the folder whose conflicts the user has put off until the next save.
    std::string postponed_;
};

} // namespace raptor
