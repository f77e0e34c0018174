#include "host/controls.h"

#include <string.h>

/* Names for consecutive controls. A label that differs from the name follows a '='. */
static const struct {
    int first;
    const char *names;
} runs[] = {
    {RP_KEY_A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 Enter "
               "Escape=Esc Backspace Tab Space Minus=- Equal== LeftBracket=[ RightBracket=] "
               "Backslash=\\ Hash=# Semicolon=; Quote=' Backquote=` Comma=, Period=. Slash=/ "
               "CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause "
               "Insert Home PageUp Delete End PageDown Right Left Down Up NumLock NumDivide "
               "NumMultiply NumMinus NumPlus NumEnter Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 "
               "Num9 Num0 NumPeriod IsoBackslash=< Menu"},
    {224, "LeftCtrl=Ctrl LeftShift=Shift LeftAlt=Alt LeftSuper=Super RightCtrl=R-Ctrl "
          "RightShift=R-Shift RightAlt=R-Alt RightSuper=R-Super"},
    {RP_MOUSE_LEFT, "MouseLeft=Click MouseMiddle=Middle-click MouseRight=Right-click "
                    "MouseBack=Mouse-4 MouseForward=Mouse-5 WheelUp WheelDown"},
    {RP_PAD_SOUTH,
     "South=A East=B West=X North=Y Back Guide Start LeftStick=LS RightStick=RS "
     "LeftShoulder=LB RightShoulder=RB Up Down Left Right LeftTrigger=LT "
     "RightTrigger=RT StickLeft=Stick StickRight=Stick StickUp=Stick StickDown=Stick"},
};

static RpName entry_of(int control) {
    RpName entry = {""};
    for (int i = 0; i < RP_LENGTH(runs); i++) {
        const char *word = control >= runs[i].first ? runs[i].names : NULL;
        for (int at = runs[i].first; word && at < control; at++) {
            word = strchr(word, ' ');
            word = word ? word + 1 : NULL;
        }
        if (word) {
            rp_text_set_(entry.text, strcspn(word, " ") + 1, word);
        }
    }
    return entry;
}

RpName rp_control_name(int control) {
    RpName name = entry_of(control);
    name.text[strcspn(name.text, "=")] = '\0';
    return name;
}

RpName rp_control_label(int control) {
    RpName label = entry_of(control);
    const char *equals = strchr(label.text, '=');
    rp_text_set(label.text, equals ? equals + 1 : label.text);
    return label;
}
