#include "widgets/document/Document.h"

#include "widgets/document/TypeProfiles.h"

#include <QScopedValueRollback>

namespace raptor {

class Document::Step : public QUndoCommand {
public:
    Step(Project& target, const QString& label, Project result, QString mergeKey)
        : QUndoCommand(label), before(target), after(std::move(result)), target_(target),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { target_ = before; }
    void redo() override { target_ = after; }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        if (next.mergeKey_ != mergeKey_) {
            return false;
        }
        after = next.after;
        setObsolete(before == after);
        return true;
    }

    Project before;
    Project after;

private:
    Project& target_;
    QString mergeKey_;
};

Document::Document(Project project, QObject* parent)
    : QObject(parent), saved_(project), committed_(project), shown_(std::move(project)), banks_(shown_),
      profiles_(std::make_unique<TypeProfiles>(shown_)) {
    connect(&history_, &QUndoStack::indexChanged, this, [this] {
        if (!isPushing_) {
            endMerge();
            interrupt();
            settle(true);
        }
    });
}

Document::~Document() {
    // The stack signals as it empties itself.
    history_.disconnect();
}

bool Document::apply(const QString& label, const Edit& edit, const QString& mergeKey) {
    interrupt();
    Project after = committed_;
    try {
        edit(after);
    } catch (const std::exception& error) {
        emit editFailed(label, QString::fromUtf8(error.what()));
        return false;
    }
    if (after == committed_) {
        return false;
    }
    push(label, std::move(after), mergeKey.isEmpty() ? QString() : QString::number(mergeRun_) + u'/' + mergeKey);
    return true;
}

bool Document::preview(const Edit& edit) {
    Project after = committed_;
    try {
        edit(after);
    } catch (const std::exception& error) {
        cancel();
        emit interrupted();
        emit editFailed(tr("Edit"), QString::fromUtf8(error.what()));
        return false;
    }
    isPreviewing_ = true;
    show(std::move(after));
    return true;
}

void Document::commit(const QString& label) {
    if (!isPreviewing_ || shown_ == committed_) {
        cancel();
        return;
    }
    isPreviewing_ = false;
    push(label, shown_, {});
}

void Document::cancel() {
    if (std::exchange(isPreviewing_, false)) {
        show(committed_);
    }
}

void Document::undo() {
    if (interrupt()) {
        return;
    }
    // The stack drops a step that an outside change left empty, in place of undoing it.
    while (history_.canUndo() && history_.command(history_.index() - 1)->isObsolete()) {
        history_.undo();
    }
    history_.undo();
}

void Document::redo() {
    if (!interrupt()) {
        history_.redo();
    }
}

void Document::markSaved(Project saved) {
    saved_ = std::move(saved);
    endMerge();
    history_.setClean();
    settle(false);
}

void Document::absorb(const Project& outside, Side winner) {
    rewriteHistory([&](std::vector<Project>& snapshots, int) {
        snapshots = rebaseHistory(snapshots, saved_, committed_, outside, winner);
        saved_ = outside;
    });
}

void Document::rewriteHistory(const std::function<void(std::vector<Project>&, int)>& edit) {
    interrupt();
    // A QUndoStack hands out its commands as const only.
    const auto step = [this](int index) {
        return static_cast<Step*>(const_cast<QUndoCommand*>(history_.command(index)));
    };
    std::vector<Project> snapshots{history_.count() > 0 ? step(0)->before : committed_};
    for (int index = 0; index < history_.count(); ++index) {
        snapshots.push_back(step(index)->after);
    }
    edit(snapshots, history_.index());
    for (int index = 0; index < history_.count(); ++index) {
        step(index)->before = snapshots[index];
        step(index)->after = snapshots[index + 1];
        step(index)->setObsolete(snapshots[index] == snapshots[index + 1]);
    }
    committed_ = snapshots[history_.index()];
    endMerge();
    settle(false);
}

void Document::push(const QString& label, Project after, const QString& mergeKey) {
    {
        const QScopedValueRollback pushing(isPushing_, true);
        history_.push(new Step(committed_, label, std::move(after), mergeKey));
    }
    settle(false);
}

void Document::settle(bool hasTravelled) {
    isModified_ = committed_ != saved_;
    if (!isPreviewing_) {
        show(committed_, hasTravelled);
    }
    emit settled();
}

void Document::show(Project project, bool hasTravelled) {
    const Project before = std::exchange(shown_, project);
    banks_ = Banks(shown_);
    const Change change(before, project);
    if (change.types || change.others) {
        profiles_ = std::make_unique<TypeProfiles>(shown_);
    }
    if (!change.items.empty() || !change.labels.empty()) {
        emit changed(change);
        if (hasTravelled) {
            emit travelled(change);
        }
    }
}

bool Document::interrupt() {
    if (!isPreviewing_) {
        return false;
    }
    cancel();
    emit interrupted();
    return true;
}

} // namespace raptor
