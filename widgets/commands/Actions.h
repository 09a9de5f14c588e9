#pragma once

#include "widgets/commands/Command.h"

#include <QAction>
#include <QPointer>
#include <QWidget>

#include <functional>
#include <map>

class QSettings;

namespace raptor {

/// The one registry of actions. A command is carried out by the latest handler whose owner is on show, so Copy
/// means something else in each workspace, and a command that nobody on show handles is disabled.
class Actions : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    explicit Actions(QSettings& settings, QObject* parent = nullptr);

    QAction* operator[](Command command) const { return entries_.at(command).action; }
    bool isOn(Command command) const { return (*this)[command]->isChecked(); }

    /// The handler lasts as long as `owner`. `checked` gives a toggle of Kind::State its state.
    void bind(Command command, QWidget* owner, std::function<void()> run, Condition enabled = {},
              Condition checked = {});
    /// Whether a widget on show handles the command, even if it cannot be carried out just now.
    bool isHandled(Command command) const { return activeHandler(command) != nullptr; }
    /// Asks every handler's conditions again.
    void refresh();

    /// A passing message for the status bar.
    void announce(const QString& message) { emit announced(message); }

    static QString translated(const char* text);
    /// The command's own text, which does not change as Undo's does.
    QString title(Command command) const;

    QList<QKeySequence> defaultKeys(Command command) const;
    /// Rebinds the command for this and later runs.
    void setKeys(Command command, const QList<QKeySequence>& keys);

signals:
    /// Sent first, so that half-typed input can be committed.
    void aboutToRun();
    void refreshed();
    void announced(const QString& message);
    /// A handler let an error through.
    void failed(const QString& title, const QString& message);

private:
    struct Handler {
        QPointer<QWidget> owner;
        std::function<void()> run;
        Condition enabled;
        Condition checked;
    };
    struct Entry {
        const commands::Spec* spec = nullptr;
        QAction* action = nullptr;
        std::vector<Handler> handlers;
    };

    void add(const commands::Spec& spec);
    void yieldToUsersKeys();
    void run(Command command);
    void showKeys(Command command, const QList<QKeySequence>& keys);
    const Handler* activeHandler(Command command) const;

    QSettings& settings_;
    std::map<Command, Entry> entries_;
};

} // namespace raptor
