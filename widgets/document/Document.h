#pragma once

#include "core/merge/UnsavedMerge.h"
#include "core/project/Bank.h"
#include "widgets/document/Change.h"

#include <QUndoStack>

#include <functional>

namespace raptor {

class TypeProfiles;

/// The game being edited and its one history. Every step holds the project before and after it.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Project&)>;

    explicit Document(Project project, QObject* parent = nullptr);
    ~Document() override;

    /// What views show: it includes an edit in progress.
    const Project& project() const { return shown_; }
    const Banks& banks() const { return banks_; }
    const TypeProfiles& profiles() const { return *profiles_; }
    const Project& committed() const { return committed_; }
    const Project& saved() const { return saved_; }
    bool isModified() const { return isModified_; }

    /// The only way to edit. An edit that throws or changes nothing leaves no trace, and gives false. A run of edits
    /// with one merge key is a single step.
    bool apply(const QString& label, const Edit& edit, const QString& mergeKey = {});
    void endMerge() { ++mergeRun_; }

    /// Shows `edit` of the committed project, in place of any earlier preview.
    bool preview(const Edit& edit);
    void commit(const QString& label);
    void cancel();
    /// Calls off the edit in progress, and tells whoever began it. False if there was none.
    bool interrupt();
    bool isPreviewing() const { return isPreviewing_; }

    /// With an edit in progress, these only call it off.
    void undo();
    void redo();
    QUndoStack& history() { return history_; }

    void markSaved(Project saved);
    /// Takes in what another program saved. Every step is rebased on it, so undo never takes those changes back.
    void absorb(const Project& outside, Side winner);
    /// Lets `edit` change, in place, the snapshots before and after every step. It is no step itself.
    void rewriteHistory(const std::function<void(std::vector<Project>& snapshots, int present)>& edit);

signals:
    void changed(const raptor::Change& change);
    /// After changed(), when the history is what moved.
    void travelled(const raptor::Change& change);
    /// The committed or the saved project is another one.
    void settled();
    /// Whoever has an edit in progress must drop it.
    void interrupted();
    void editFailed(const QString& label, const QString& message);

private:
    class Step;

    void push(const QString& label, Project after, const QString& mergeKey);
    void settle(bool hasTravelled);
    void show(Project project, bool hasTravelled = false);

    Project saved_;
    Project committed_;
    Project shown_;
    Banks banks_;
    std::unique_ptr<TypeProfiles> profiles_;
    QUndoStack history_;
    int mergeRun_ = 0;
    bool isModified_ = false;
    bool isPreviewing_ = false;
    bool isPushing_ = false;
};

} // namespace raptor
