#pragma once

#include "widgets/document/Session.h"

#include <QWidget>

class QMimeData;
class QSplitter;

namespace raptor {

/// The three parts of the status bar that belong to a workspace.
struct Status {
    QString pointer;
    QString hint;
    QString zoom;

    bool operator==(const Status&) const = default;
};

/// One tab of the window.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session& session) : session_(session) {}

    virtual void reveal(const Place& place) = 0;

    /// Takes files or a picture that were dropped on the window. False if they are not for this workspace.
    virtual bool takeDrop(const QMimeData&) { return false; }

    const Status& status() const { return status_; }
    void resetLayout();

signals:
    void statusChanged();

protected:
    void setStatus(const Status& status);

    /// Gives a picture or files on the clipboard to takeDrop(), and anything else to `pasteText`.
    void bindPaste(const std::function<void()>& pasteText);

    /// A splitter whose sizes the settings keep under `name`. A part of size 0 takes the spare room.
    QSplitter* splitter(const QString& name, Qt::Orientation orientation,
                        std::initializer_list<std::pair<QWidget*, int>> parts);

    void bind(Command command, std::function<void()> run, Actions::Condition enabled = {},
              Actions::Condition checked = {}) {
        session_.services.actions.bind(command, this, std::move(run), std::move(enabled), std::move(checked));
    }

    Session& session_;

private:
    Status status_;
    std::vector<std::pair<QSplitter*, QList<int>>> defaultSizes_;
};

} // namespace raptor
