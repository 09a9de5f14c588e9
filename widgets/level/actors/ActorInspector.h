#pragma once

#include "core/edit/ActorEdits.h"
#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Deferred.h"
#include "widgets/kit/NumberBox.h"
#include "widgets/shared/TypeBox.h"

#include <QLabel>

namespace raptor {

/// The fields of the selected actors. It shows mixed values, and writes only the field that is touched.
class ActorInspector : public QWidget {
    Q_OBJECT

public:
    ActorInspector(const Document& document, Selection& selection, const Artwork& artwork, Actions& actions,
                   QWidget* parent = nullptr);

private:
    void refresh();
    QString title() const;
    void write(ActorProperty property, int value);

    const Document& document_;
    Selection& selection_;
    Actions& actions_;
    QLabel* title_;
    QWidget* fields_ = nullptr;
    TypeBox* type_;
    ChoiceBox* bank_;
    ChoiceBox* gate_;
    NumberBox* column_;
    NumberBox* row_;
    Deferred refreshing_;
};

} // namespace raptor
