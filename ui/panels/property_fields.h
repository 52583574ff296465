#pragma once

#include "ui/panels/property.h"

class QToolButton;

namespace tw {

/// The widget for one Property.
struct PropertyField {
    QWidget *widget = nullptr;
    /// Shows a value without reporting it as an edit.
    std::function<void(const Property &)> show;
};

/// `edited` gets each value that the user enters.
PropertyField makePropertyField(const Property &property, const std::function<void(const QVariant &)> &edited);

QToolButton *iconButton(const QString &icon, const QString &name);

} // namespace tw
