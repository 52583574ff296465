#pragma once

#include "ui/panels/property_fields.h"

#include <QScrollArea>
#include <QTimer>

class QLabel;
class QLayout;

namespace tw {

/// A form that mirrors a list of properties. While the rows stay the same, their widgets (and the focus) stay too.
/// Each field's object name is its label, or a button's text.
class PropertyPanel : public QScrollArea {
public:
    explicit PropertyPanel(std::function<Properties()> provide, QWidget *parent = nullptr);

    /// Asks for the properties again, once, when control returns to the event loop. Cheap to call on every change.
    void refresh();

private:
    struct Row {
        Property property;
        PropertyField field;
        QLabel *refusal = nullptr;
    };

    void mirror();
    void rebuild(const Properties &properties);
    QLayout *withSideButton(const QWidget *form, size_t index);
    void edit(const QWidget *form, size_t index, const QVariant &value);

    std::function<Properties()> m_provide;
    std::vector<Row> m_rows;
    QTimer m_pending;
};

} // namespace tw
