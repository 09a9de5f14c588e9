#pragma once

#include "core/format/EnemyFields.h"
#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/FieldEditor.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace raptor {

/// The selected types' fields by subject, with what an edit will affect and an explanation of the field in use.
class EnemyForm : public QWidget {
    Q_OBJECT

public:
    EnemyForm(Document& document, const Selection& selection, const Artwork& artwork, const Actions& actions,
              QWidget* parent = nullptr);

    /// Of the current type's bank.
    void setTypes(std::vector<int> types);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSubject(Subject subject);
    std::vector<const EnemyType*> records() const;
    void write(const QString& label, const std::function<void(EnemyType&)>& change, const QString& mergeKey = {});
    void refresh();
    void listGraphics();
    void showReach();

    Document& document_;
    const Selection& selection_;
    const Artwork& artwork_;
    std::vector<int> types_;
    QLabel* title_;
    QLabel* about_;
    QLabel* reach_;
    QPushButton* variant_ = new QPushButton;
    ChoiceBox* graphic_ = new ChoiceBox;
    std::vector<ItemName> graphics_;
    std::vector<std::pair<const EnemyField*, FieldEditor*>> editors_;
    QLabel* help_;
    Deferred refreshing_;
};

} // namespace raptor
