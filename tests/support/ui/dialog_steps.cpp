#include "tests/support/ui/dialog_steps.h"

#include "ui/common/actions.h"

#include <QAbstractButton>
#include <QTest>

namespace tw::test {

void typeInto(QDialog &dialog, const QString &field, const QString &text)
{
    auto *widget = dialog.findChild<QWidget *>(field);
    QVERIFY2(widget != nullptr, qPrintable("no field " + field));
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, text, Qt::NoModifier);
}

void chooseIn(QDialog &dialog, const QString &comboBox, const QString &item)
{
    auto *box = dialog.findChild<QComboBox *>(comboBox);
    QVERIFY2(box != nullptr && box->findText(item) >= 0, qPrintable("no choice " + item));
    box->setCurrentIndex(box->findText(item));
}

void clickIn(QDialog &dialog, const QString &buttonText)
{
    for (QAbstractButton *button : dialog.findChildren<QAbstractButton *>()) {
        if (plainName(button->text()) == buttonText) {
            QTRY_VERIFY(button->isEnabled());
            return QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    QFAIL(qPrintable("the dialog has no button " + buttonText));
}

} // namespace tw::test
