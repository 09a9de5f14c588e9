#pragma once

#include "core/project/Campaign.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Worker.h"
#include "widgets/level/canvas/MapViewport.h"

#include <QCoreApplication>
#include <QDialog>

class QFormLayout;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace raptor {

class ChoiceBox;

/// Works out an edit of the current level in the manner of another, and shows each on the canvas until one is kept as
/// a single step.
class ProposalDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ProposalDialog)

public:
    struct Proposal {
        std::function<void(Level&)> edit;
        QString outcome;
    };

    struct Request {
        Project project;
        std::string map;
        std::string model;
        std::uint32_t seed = 0;
        /// Takes 0..100.
        std::function<void(int)> progress;
        const std::atomic<bool>& isCancelled;
    };

    /// Runs on another thread. It gives nothing if it was cancelled, and what it throws is shown.
    using Job = std::function<std::optional<Proposal>(const Request&)>;

    ProposalDialog(Document& document, Selection& selection, MapViewport& canvas, QWidget* parent, const QString& title,
                   const std::string& model);

    /// For further options, above the seed. Call propose() when one changes.
    void addRow(const QString& label, QWidget* field);
    /// Opens the dialog. `makeJob` reads the options for each proposal.
    void start(std::function<Job()> makeJob);
    void propose();

private:
    void present(const Proposal& proposal);

    Document& document_;
    Selection& selection_;
    std::vector<MapEntry> maps_;
    std::function<Job()> makeJob_;
    QFormLayout* fields_;
    ChoiceBox* model_;
    QSpinBox* seed_;
    QProgressBar* progress_;
    QLabel* outcome_;
    QPushButton* keep_ = nullptr;
    Worker worker_;
};

} // namespace raptor
