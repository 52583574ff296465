#pragma once

#include "ui/legend/legend_controls.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tw {

/// A name, a type and a value for each field of the chosen entry's object. It is made again when their number changes.
class ObjectFields : public QWidget {
public:
    explicit ObjectFields(LegendControls &controls);

private:
    struct Row {
        QLineEdit *name;
        QComboBox *type;
        QLineEdit *value;
    };

    void mirror();
    void commit(size_t index, bool typeChanged);
    void refuse(const QString &cause);

    LegendControls &m_controls;
    std::vector<Row> m_rows;
    QLabel *m_refusal;
};

/// What someone typed for a value: JSON if it is that, else the text itself.
Json typedValue(const QString &text);
/// The reverse.
QString valueForTyping(const Json &value);

} // namespace tw
