#include "widgets/level/commands/ProposalDialog.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace raptor {

ProposalDialog::ProposalDialog(Document& document, Selection& selection, MapViewport& canvas, QWidget* parent,
                               const QString& title, const std::string& model)
    : QDialog(parent), document_(document), selection_(selection), maps_(listMaps(document.project())), fields_(form()),
      model_(named(new ChoiceBox, tr("Style"))), seed_(named(new QSpinBox, tr("Seed"))), progress_(new QProgressBar),
      outcome_(noteLabel()) {
    setWindowTitle(title);
    for (int index = 0; index < countOf(maps_); ++index) {
        model_->addChoice(index, mapTitle(document.project(), maps_[index].name));
        if (maps_[index].name == model) {
            model_->showValue(index);
        }
    }
    seed_->setRange(1, 999999);
    seed_->setKeyboardTracking(false);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    outcome_->setAlignment(Qt::AlignTop);
    auto* again = new QPushButton(tr("&Try Another"));
    QDialogButtonBox* buttons = dialogButtons(this, tr("Keep"));
    keep_ = buttons->button(QDialogButtonBox::Ok);
    fields_->addRow(tr("In the &style of"), model_);
    fields_->addRow(tr("Seed"), row({{seed_, 1}, again}));
    // The dialog is modal, so the map cannot be scrolled as usual.
    auto* lookout = named(new QSlider(Qt::Vertical), tr("Scroll the map"));
    lookout->setRange(0, mapRows - 1);
    lookout->setInvertedAppearance(true);
    lookout->setInvertedControls(true);
    lookout->setValue(static_cast<int>(canvas.visibleArea().center().y()) / tileSize);
    connect(lookout, &QSlider::valueChanged, &canvas,
            [&canvas](int shown) { canvas.centreOn((shown + 0.5) * tileSize); });
    setLayout(row({lookout,
                   {column({fields_, progress_, {outcome_, 1}, noteLabel(tr("The slider scrolls the map.")), buttons},
                           0, 2 * gap),
                    1}},
                  dialogMargin));
    setMinimumWidth(310);

    connect(again, &QPushButton::clicked, seed_, &QSpinBox::stepUp);
    connect(seed_, &QSpinBox::valueChanged, this, &ProposalDialog::propose);
    connect(model_, &ChoiceBox::edited, this, &ProposalDialog::propose);
    connect(this, &QDialog::finished, this, [this](int result) {
        worker_.cancel();
        result == Accepted ? document_.commit(windowTitle()) : document_.cancel();
    });
}

void ProposalDialog::addRow(const QString& label, QWidget* field) {
    fields_->insertRow(fields_->rowCount() - 1, label, field);
    outcome_->setMinimumHeight(outcome_->minimumHeight() + 2 * fontMetrics().lineSpacing());
}

void ProposalDialog::start(std::function<Job()> makeJob) {
    makeJob_ = std::move(makeJob);
    propose();
    openDialog(this);
    // Over the right-hand pane, so that the map stays in sight.
    move(parentWidget()->mapToGlobal(QPoint(parentWidget()->width() - width() - gap, 40)));
}

void ProposalDialog::propose() {
    keep_->setEnabled(false);
    progress_->setValue(0);
    outcome_->setText(tr("Looking for what fits…"));
    worker_.start([this, job = makeJob_(), project = document_.committed(), map = selection_.map(),
                   model = maps_.at(model_->value()).name, seed = static_cast<std::uint32_t>(seed_->value())](
                      const std::atomic<bool>& isCancelled) -> Worker::Delivery {
        const auto progress = [this](int percent) {
            QMetaObject::invokeMethod(progress_, [this, percent] { progress_->setValue(percent); });
        };
        std::optional<Proposal> proposal;
        try {
            proposal = job({project, map, model, seed, progress, isCancelled});
        } catch (const Error& error) {
            proposal = Proposal{{}, asSentence(QString::fromUtf8(error.what()))};
        }
        return proposal ? [this, proposal] { present(*proposal); } : Worker::Delivery();
    });
}

void ProposalDialog::present(const Proposal& proposal) {
    if (proposal.edit) {
        keep_->setEnabled(selection_.previewLevel(proposal.edit));
    } else {
        document_.cancel();
    }
    progress_->setValue(progress_->maximum());
    outcome_->setText(proposal.outcome);
}

} // namespace raptor
