#pragma once

#include "widgets/document/Services.h"

#include <QDialog>

class QKeySequenceEdit;

namespace raptor {

class CommandTable;

/// Lists every command's keys, and rebinds them. A change holds at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(const Services& services, QWidget* parent);

private:
    void showCurrent();
    void rebind(const QList<QKeySequence>& keys);
    void resetAll();

    const Services& services_;
    CommandTable* table_ = nullptr;
    QKeySequenceEdit* edit_;
};

} // namespace raptor
