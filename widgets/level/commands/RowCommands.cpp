#include "core/edit/RowEdits.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/tools/Painting.h"

#include <QCoreApplication>
#include <QDialog>
#include <QSpinBox>

namespace raptor {
namespace {

/// Shows the edit on the canvas while its numbers are being chosen.
class RowsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RowsDialog)

public:
    RowsDialog(Session& session, QWidget* parent, Command command, CellRect rows)
        : QDialog(parent), session_(session), command_(command) {
        const QString title = session.services.actions.title(command);
        const bool isShift = command == Command::ShiftRows;
        setWindowTitle(title);
        row_->setRange(0, mapRows - 1);
        row_->setValue(command == Command::InsertRows ? rows.bottomRight().row : rows.row);
        count_->setRange(isShift ? 1 - mapRows : 1, mapRows - 1);
        count_->setValue(rows.height);

        QFormLayout* fields = form();
        fields->addRow(command == Command::InsertRows ? tr("&At row") : tr("&From row"), row_);
        fields->addRow(isShift ? tr("&Rows down") : tr("&Rows"), count_);
        setLayout(column({noteLabel(explanation()), fields, loss_, dialogButtons(this, title)}, dialogMargin, 2 * gap));
        fields->setRowVisible(row_, !isShift);
        setMinimumWidth(380);
        count_->setFocus();
        count_->selectAll();

        connect(row_, &QSpinBox::valueChanged, this, &RowsDialog::preview);
        connect(count_, &QSpinBox::valueChanged, this, &RowsDialog::preview);
        connect(this, &QDialog::accepted, this, [this, title] {
            session_.document.commit(title);
            session_.selection.setCells({});
        });
        connect(this, &QDialog::rejected, &session.document, &Document::cancel);
        preview();
    }

private:
    QString explanation() const {
        switch (command_) {
        case Command::InsertRows:
            return tr("That row and all above it move up with their actors. The top rows fall off the map.");
        case Command::DeleteRows: return tr("Rows go from that one down. Those above move down with their actors.");
        default:
            return tr("The whole level moves down, or up for a negative number. What leaves one end comes back at the "
                      "other.");
        }
    }

    void preview() {
        int lost = 0;
        session_.selection.previewLevel([&](Level& level) {
            const Cell ground =
                backgroundAround(session_.terrain, level, CellSet::of(CellRect{0, row_->value(), mapColumns, 1}));
            if (command_ == Command::InsertRows) {
                lost = insertRows(level, row_->value(), count_->value(), ground);
            } else if (command_ == Command::DeleteRows) {
                const Cell top = backgroundAround(session_.terrain, level, CellSet::of(CellRect{0, 0, 1, 1}));
                lost = deleteRows(level, row_->value(), count_->value(), top);
            } else {
                shiftRows(level, count_->value());
            }
        });
        loss_->setText(lost == 0 ? QString() : tr("This deletes %1.").arg(actorCountText(lost)));
    }

    Session& session_;
    Command command_;
    QSpinBox* row_ = named(new QSpinBox, tr("Row"));
    QSpinBox* count_ = named(new QSpinBox, tr("Number of rows"));
    QLabel* loss_ = warningLabel();
};

} // namespace

void bindRowCommands(Session& session, MapCanvas& canvas, QWidget* owner) {
    for (const Command command : {Command::InsertRows, Command::DeleteRows, Command::ShiftRows}) {
        const auto open = [&session, &canvas, owner, command] {
            const CellSet& cells = session.selection.cells();
            const CellRect rows = cells.isEmpty() ? CellRect{0, canvas.focusCell().row, mapColumns, 1} : cells.bounds();
            openDialog(new RowsDialog(session, owner, command, rows));
        };
        session.services.actions.bind(command, owner, open,
                                      [&session] { return session.selection.level() != nullptr; });
    }
}

} // namespace raptor
