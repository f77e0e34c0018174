/* fields.h: how a field such as (int32_t, grid, 4, 4) becomes a member and a table entry.
 * Not for use by games.
 *
 * A field's type is a name, or a parenthesised form made by RP_TEXT, RP_LIST or RP_PER. A name T
 * has a descriptor rp_type_T and a constant rp_traits_T. A pointer, `long` or `size_t` has neither,
 * which is why it fails to compile. */
#pragma once

#include <reprise/detail/map.h>

#if defined(__GNUC__)
/* Macros such as rp_sprite set a default that the caller's own option then overrides. That is how
 * .scale = 0 can mean nothing at all, while leaving it out means 1. */
#pragma GCC diagnostic ignored "-Woverride-init"
#define RP_UNUSED_ __attribute__((unused))
#define RP_PRINTF_(string, first) __attribute__((format(printf, string, first)))
#else
#define RP_UNUSED_
#define RP_PRINTF_(string, first)
#endif

// clang-format off

/* RP_FORM_(job, type) calls job##NAMED_(type), or job##TEXT_(capacity) and so on for a form. */
#define RP_FORM_(job, type) RP_JOIN_(RP_FORM_, RP_PROBED_(type))(job, type)
#define RP_FORM_0(job, type) job##NAMED_(type)
#define RP_FORM_1(job, type) RP_FORM_OPEN_(job, RP_UNWRAP_ type)
#define RP_FORM_OPEN_(...) RP_FORM_CALL_(__VA_ARGS__)
#define RP_FORM_CALL_(job, form, ...) job##form(__VA_ARGS__)

/* What stands before the member's name. */
#define RP_HEAD_NAMED_(type) type
#define RP_HEAD_TEXT_(capacity) char
#define RP_HEAD_LIST_(type, capacity) struct { int32_t count; type items[capacity]; }
#define RP_HEAD_PER_(keys, type) type

/* What stands after it. */
#define RP_TAIL_NAMED_(type)
#define RP_TAIL_TEXT_(capacity) [capacity]
#define RP_TAIL_LIST_(type, capacity)
#define RP_TAIL_PER_(keys, type) [rp_count_##keys]

#define RP_TRAITS_NAMED_(type) rp_traits_##type
#define RP_TRAITS_TEXT_(capacity) RP_TRAIT_VARIABLE
#define RP_TRAITS_LIST_(type, capacity) (RP_TRAIT_VARIABLE | rp_traits_##type)
#define RP_TRAITS_PER_(keys, type) rp_traits_##type

#define RP_LIST_OFFSET_(type) (_Alignof(type) > sizeof(int32_t) ? _Alignof(type) : sizeof(int32_t))

#define RP_DESCRIPTOR_NAMED_(type) &rp_type_##type
#define RP_DESCRIPTOR_TEXT_(bytes) \
    &(const RpType){.name = "text", .kind = RP_KIND_TEXT, .traits = RP_TRAIT_VARIABLE, \
                    .size = (bytes), .capacity = (bytes)}
#define RP_DESCRIPTOR_LIST_(type, items) \
    &(const RpType){.name = "list", .kind = RP_KIND_LIST, .traits = RP_TRAITS_LIST_(type, items), \
                    .size = (RP_LIST_OFFSET_(type) + (items) * sizeof(type) + \
                             RP_LIST_OFFSET_(type) - 1) / RP_LIST_OFFSET_(type) * \
                            RP_LIST_OFFSET_(type), \
                    .capacity = (items), .items_offset = RP_LIST_OFFSET_(type), \
                    .element = &rp_type_##type}
#define RP_DESCRIPTOR_PER_(key_type, type) \
    &(const RpType){.name = "array", .kind = RP_KIND_ARRAY, .traits = rp_traits_##type, \
                    .size = rp_count_##key_type * sizeof(type), .capacity = rp_count_##key_type, \
                    .element = &rp_type_##type, .keys = &rp_type_##key_type}
#define RP_ARRAY_OF_(type, items, bytes, item_descriptor) \
    &(const RpType){.name = "array", .kind = RP_KIND_ARRAY, .traits = RP_FORM_(RP_TRAITS_, type), \
                    .size = (bytes), .capacity = (items), .element = (item_descriptor)}

/* RP_FIELD_(job, owner, field) calls job##2, job##3 or job##4 by the field's length. */
#define RP_FIELD_(job, owner, field) RP_FIELD_CALL_(job, owner, RP_UNWRAP_ field)
#define RP_FIELD_CALL_(job, owner, ...) \
    RP_FIFTH_(__VA_ARGS__, job##4, job##3, job##2, job##1, ~)(owner, __VA_ARGS__)
#define RP_FIFTH_(first, second, third, fourth, fifth, ...) fifth
#define RP_FIELD_TYPE_(field) RP_FIELD_TYPE_OF_(RP_UNWRAP_ field)
#define RP_FIELD_TYPE_OF_(...) RP_FIRST_(__VA_ARGS__)
#define RP_FIELD_NAME_(field) RP_SECOND_(RP_UNWRAP_ field, ~)
#define RP_SIZE_(owner, member) sizeof(((owner *)0)->member)

#define RP_MEMBER_(owner, field) RP_FIELD_(RP_MEMBER_, owner, field)
#define RP_MEMBER_2(owner, type, name) RP_FORM_(RP_HEAD_, type) name RP_FORM_(RP_TAIL_, type);
#define RP_MEMBER_3(owner, type, name, count) RP_MEMBER_2(owner, type, name[count])
#define RP_MEMBER_4(owner, type, name, rows, columns) RP_MEMBER_2(owner, type, name[rows][columns])

#define RP_ENTRY_(owner, field) RP_FIELD_(RP_ENTRY_, owner, field)
#define RP_ENTRY_2(owner, type, name) \
    {#name, RP_FORM_(RP_DESCRIPTOR_, type), offsetof(owner, name)},
#define RP_ENTRY_3(owner, type, name, count) \
    {#name, RP_ARRAY_OF_(type, count, RP_SIZE_(owner, name), RP_FORM_(RP_DESCRIPTOR_, type)), \
     offsetof(owner, name)},
#define RP_ENTRY_4(owner, type, name, rows, columns) \
    {#name, RP_ARRAY_OF_(type, rows, RP_SIZE_(owner, name), \
                         RP_ARRAY_OF_(type, columns, RP_SIZE_(owner, name[0]), \
                                      RP_FORM_(RP_DESCRIPTOR_, type))), \
     offsetof(owner, name)},

#define RP_OR_TRAITS_(owner, field) | RP_FORM_(RP_TRAITS_, RP_FIELD_TYPE_(field))
#define RP_ADD_SIZE_(owner, field) + RP_SIZE_(owner, RP_FIELD_NAME_(field))
#define RP_QUOTE_(context, name) #name,
#define RP_LISTED_(context, name) name,

#define RP_DESCRIBE_FULLY_(Name, ...) \
    enum { \
        rp_traits_##Name = \
            (sizeof(Name) == 0 RP_MAP_(RP_ADD_SIZE_, Name, __VA_ARGS__) ? 0 : RP_TRAIT_PADDED) \
                RP_MAP_(RP_OR_TRAITS_, Name, __VA_ARGS__) \
    }; \
    RP_UNUSED_ static const RpType rp_type_##Name = { \
        .name = #Name, \
        .kind = RP_KIND_STRUCT, \
        .traits = rp_traits_##Name, \
        .size = sizeof(Name), \
        .count = RP_TALLY_(__VA_ARGS__), \
        .fields = (const RpField[]){RP_MAP_(RP_ENTRY_, Name, __VA_ARGS__)}}

/* Reading every header's descriptors again for each source would be most of clang-tidy's work. So
 * under RP_LINT_ it sees only those of the file that it was given, and it is given headers too. */
#ifdef RP_LINT_
#define RP_DESCRIBE_ RP_SECOND_(RP_JOIN_(RP_DEPTH_, __INCLUDE_LEVEL__), RP_DESCRIBE_BRIEFLY_, ~)
#define RP_DEPTH_0 ~, RP_DESCRIBE_FULLY_
#define RP_DESCRIBE_BRIEFLY_(Name, ...) \
    enum { rp_traits_##Name }; \
    extern const RpType rp_type_##Name
#else
#define RP_DESCRIBE_ RP_DESCRIBE_FULLY_
#endif

/* The types that people reach for first get a plain answer, in place of a page of errors. */
#define RP_REFUSE_(message) _Pragma(#message)
#define RP_WRONG_WIDTH_ RP_REFUSE_(GCC error "a described field needs a fixed width: use int32_t, uint8_t and the like, or RP_TEXT(n) for text") 0
#define rp_traits_char RP_WRONG_WIDTH_
#define rp_traits_short RP_WRONG_WIDTH_
#define rp_traits_int RP_WRONG_WIDTH_
#define rp_traits_unsigned RP_WRONG_WIDTH_
#define rp_traits_long RP_WRONG_WIDTH_
#define rp_traits_size_t RP_WRONG_WIDTH_
#define rp_type_char rp_type_int8_t
#define rp_type_short rp_type_int16_t
#define rp_type_int rp_type_int32_t
#define rp_type_unsigned rp_type_uint32_t
#define rp_type_long rp_type_int64_t
#define rp_type_size_t rp_type_uint64_t

/* Describes a type that holds one number. */
#define RP_SCALAR_(type, type_traits, ...) \
    enum { rp_traits_##type = (type_traits) }; \
    RP_UNUSED_ static const RpType rp_type_##type = { \
        .name = #type, .traits = (type_traits), .size = sizeof(type), __VA_ARGS__}

// clang-format on
