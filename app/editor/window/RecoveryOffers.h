#pragma once

#include "app/editor/window/GameHost.h"
#include "core/store/Recovery.h"

#include <QCoreApplication>

namespace raptor {

/// Offers the unsaved work of editors that crashed.
class RecoveryOffers {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffers)

public:
    RecoveryOffers(GameHost& games, const Services& services) : games_(games), services_(services) {}

    /// For the start: work on any game, until some is restored.
    void offerAll();
    void offerForOpenGame();

private:
    /// Whether the work was restored.
    bool offer(const Recovery& recovery);
    bool openGameOf(const Recovery& recovery);
    void restore(const Recovery& recovery);

    GameHost& games_;
    const Services& services_;
    bool isOffering_ = false;
};

} // namespace raptor
