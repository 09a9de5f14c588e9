#pragma once

#include "widgets/document/Session.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace raptor {

/// The 175 instruments of the bank. Choosing one plays a short phrase on it.
class InstrumentsPage : public QWidget {
    Q_OBJECT

public:
    InstrumentsPage(Session& session, AudioPlayer& audio, QWidget* parent = nullptr);

private:
    void list();
    void filter();
    void audition();
    QString describe(int instrument) const;

    Session& session_;
    AudioPlayer& audio_;
    std::optional<InstrumentBank> bank_;
    QLineEdit* search_;
    QListWidget* list_ = new QListWidget;
    QLabel* empty_;
    QLabel* details_;
    Deferred listing_;
};

} // namespace raptor
