#pragma once

#include "core/store/StampFiles.h"
#include "widgets/document/Session.h"
#include "widgets/kit/Deferred.h"

#include <QListWidget>

namespace raptor {

/// A clip as it would look on the map.
QImage imageOfClip(const Artwork& artwork, const Clip& clip);

/// The named stamps, which are kept between runs.
class StampPanel : public QWidget {
    Q_OBJECT

public:
    explicit StampPanel(Session& session, QWidget* parent = nullptr);

    /// Asks for a name, unless it goes straight into a slot.
    void save(const Clip& clip, int slot = 0);
    void recall(int slot);

private:
    QString folder() const;
    const Stamp* current() const;
    void list();
    void take(const Stamp& stamp);
    /// Runs a change to the stamp files, and reports a failure.
    void change(const std::function<void()>& work);
    void rename();
    void assignSlot();
    void remove();

    Session& session_;
    QListWidget* list_ = new QListWidget;
    std::vector<Stamp> stamps_;
    Deferred listing_;
};

} // namespace raptor
