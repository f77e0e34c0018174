/* map.h: apply a macro to each of up to 128 arguments. Not for use by games. */
#pragma once

#define RP_JOIN_(a, b) RP_JOIN_NOW_(a, b)
#define RP_JOIN_NOW_(a, b) a##b
#define RP_UNWRAP_(...) __VA_ARGS__
#define RP_FIRST_(first, ...) first
#define RP_SECOND_(...) RP_SECOND_NOW_(__VA_ARGS__)
#define RP_SECOND_NOW_(first, second, ...) second

/* 1 if the argument starts with a bracket, else 0. */
#define RP_PROBED_(argument) RP_SECOND_(RP_PROBE_ argument, 0, ~)
#define RP_PROBE_(...) ~, 1,

/* How many arguments there are, not counting the gap after a trailing comma. */
#define RP_TALLY_(...) (0 RP_MAP_(RP_ONE_MORE_, ~, __VA_ARGS__))
#define RP_ONE_MORE_(context, argument) +1

/* Expands to macro(context, argument) for each argument, in order. */
#define RP_MAP_(macro, context, ...) \
    RP_JOIN_(RP_MAP_, RP_ARITY_(__VA_ARGS__))(macro, context, __VA_ARGS__)

#define RP_ARITY_(...)                                                                           \
    RP_PICK_(__VA_ARGS__, 128, 127, 126, 125, 124, 123, 122, 121, 120, 119, 118, 117, 116, 115,  \
             114, 113, 112, 111, 110, 109, 108, 107, 106, 105, 104, 103, 102, 101, 100, 99, 98,  \
             97, 96, 95, 94, 93, 92, 91, 90, 89, 88, 87, 86, 85, 84, 83, 82, 81, 80, 79, 78, 77, \
             76, 75, 74, 73, 72, 71, 70, 69, 68, 67, 66, 65, 64, 63, 62, 61, 60, 59, 58, 57, 56, \
             55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, \
             34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, \
             13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define RP_PICK_(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, \
                 _19, _20, _21, _22, _23, _24, _25, _26, _27, _28, _29, _30, _31, _32, _33, _34,  \
                 _35, _36, _37, _38, _39, _40, _41, _42, _43, _44, _45, _46, _47, _48, _49, _50,  \
                 _51, _52, _53, _54, _55, _56, _57, _58, _59, _60, _61, _62, _63, _64, _65, _66,  \
                 _67, _68, _69, _70, _71, _72, _73, _74, _75, _76, _77, _78, _79, _80, _81, _82,  \
                 _83, _84, _85, _86, _87, _88, _89, _90, _91, _92, _93, _94, _95, _96, _97, _98,  \
                 _99, _100, _101, _102, _103, _104, _105, _106, _107, _108, _109, _110, _111,     \
                 _112, _113, _114, _115, _116, _117, _118, _119, _120, _121, _122, _123, _124,    \
                 _125, _126, _127, _128, count, ...)                                              \
    count

/* The last argument is empty after a trailing comma, and is then skipped. Only an empty argument
 * lets the probe meet the brackets behind it without having brackets of its own. */
#define RP_MAP_1(m, c, a) RP_JOIN_(RP_LAST_, RP_JOIN_(RP_PROBED_(a), RP_PROBED_(a())))(m, c, a)
#define RP_LAST_00(m, c, a) m(c, a)
#define RP_LAST_11(m, c, a) m(c, a)
#define RP_LAST_01(m, c, a)
#define RP_MAP_2(m, c, a, ...) m(c, a) RP_MAP_1(m, c, __VA_ARGS__)
#define RP_MAP_3(m, c, a, ...) m(c, a) RP_MAP_2(m, c, __VA_ARGS__)
#define RP_MAP_4(m, c, a, ...) m(c, a) RP_MAP_3(m, c, __VA_ARGS__)
#define RP_MAP_5(m, c, a, ...) m(c, a) RP_MAP_4(m, c, __VA_ARGS__)
#define RP_MAP_6(m, c, a, ...) m(c, a) RP_MAP_5(m, c, __VA_ARGS__)
#define RP_MAP_7(m, c, a, ...) m(c, a) RP_MAP_6(m, c, __VA_ARGS__)
#define RP_MAP_8(m, c, a, ...) m(c, a) RP_MAP_7(m, c, __VA_ARGS__)
#define RP_MAP_9(m, c, a, ...) m(c, a) RP_MAP_8(m, c, __VA_ARGS__)
#define RP_MAP_10(m, c, a, ...) m(c, a) RP_MAP_9(m, c, __VA_ARGS__)
#define RP_MAP_11(m, c, a, ...) m(c, a) RP_MAP_10(m, c, __VA_ARGS__)
#define RP_MAP_12(m, c, a, ...) m(c, a) RP_MAP_11(m, c, __VA_ARGS__)
#define RP_MAP_13(m, c, a, ...) m(c, a) RP_MAP_12(m, c, __VA_ARGS__)
#define RP_MAP_14(m, c, a, ...) m(c, a) RP_MAP_13(m, c, __VA_ARGS__)
#define RP_MAP_15(m, c, a, ...) m(c, a) RP_MAP_14(m, c, __VA_ARGS__)
#define RP_MAP_16(m, c, a, ...) m(c, a) RP_MAP_15(m, c, __VA_ARGS__)
#define RP_MAP_17(m, c, a, ...) m(c, a) RP_MAP_16(m, c, __VA_ARGS__)
#define RP_MAP_18(m, c, a, ...) m(c, a) RP_MAP_17(m, c, __VA_ARGS__)
#define RP_MAP_19(m, c, a, ...) m(c, a) RP_MAP_18(m, c, __VA_ARGS__)
#define RP_MAP_20(m, c, a, ...) m(c, a) RP_MAP_19(m, c, __VA_ARGS__)
#define RP_MAP_21(m, c, a, ...) m(c, a) RP_MAP_20(m, c, __VA_ARGS__)
#define RP_MAP_22(m, c, a, ...) m(c, a) RP_MAP_21(m, c, __VA_ARGS__)
#define RP_MAP_23(m, c, a, ...) m(c, a) RP_MAP_22(m, c, __VA_ARGS__)
#define RP_MAP_24(m, c, a, ...) m(c, a) RP_MAP_23(m, c, __VA_ARGS__)
#define RP_MAP_25(m, c, a, ...) m(c, a) RP_MAP_24(m, c, __VA_ARGS__)
#define RP_MAP_26(m, c, a, ...) m(c, a) RP_MAP_25(m, c, __VA_ARGS__)
#define RP_MAP_27(m, c, a, ...) m(c, a) RP_MAP_26(m, c, __VA_ARGS__)
#define RP_MAP_28(m, c, a, ...) m(c, a) RP_MAP_27(m, c, __VA_ARGS__)
#define RP_MAP_29(m, c, a, ...) m(c, a) RP_MAP_28(m, c, __VA_ARGS__)
#define RP_MAP_30(m, c, a, ...) m(c, a) RP_MAP_29(m, c, __VA_ARGS__)
#define RP_MAP_31(m, c, a, ...) m(c, a) RP_MAP_30(m, c, __VA_ARGS__)
#define RP_MAP_32(m, c, a, ...) m(c, a) RP_MAP_31(m, c, __VA_ARGS__)
#define RP_MAP_33(m, c, a, ...) m(c, a) RP_MAP_32(m, c, __VA_ARGS__)
#define RP_MAP_34(m, c, a, ...) m(c, a) RP_MAP_33(m, c, __VA_ARGS__)
#define RP_MAP_35(m, c, a, ...) m(c, a) RP_MAP_34(m, c, __VA_ARGS__)
#define RP_MAP_36(m, c, a, ...) m(c, a) RP_MAP_35(m, c, __VA_ARGS__)
#define RP_MAP_37(m, c, a, ...) m(c, a) RP_MAP_36(m, c, __VA_ARGS__)
#define RP_MAP_38(m, c, a, ...) m(c, a) RP_MAP_37(m, c, __VA_ARGS__)
#define RP_MAP_39(m, c, a, ...) m(c, a) RP_MAP_38(m, c, __VA_ARGS__)
#define RP_MAP_40(m, c, a, ...) m(c, a) RP_MAP_39(m, c, __VA_ARGS__)
#define RP_MAP_41(m, c, a, ...) m(c, a) RP_MAP_40(m, c, __VA_ARGS__)
#define RP_MAP_42(m, c, a, ...) m(c, a) RP_MAP_41(m, c, __VA_ARGS__)
#define RP_MAP_43(m, c, a, ...) m(c, a) RP_MAP_42(m, c, __VA_ARGS__)
#define RP_MAP_44(m, c, a, ...) m(c, a) RP_MAP_43(m, c, __VA_ARGS__)
#define RP_MAP_45(m, c, a, ...) m(c, a) RP_MAP_44(m, c, __VA_ARGS__)
#define RP_MAP_46(m, c, a, ...) m(c, a) RP_MAP_45(m, c, __VA_ARGS__)
#define RP_MAP_47(m, c, a, ...) m(c, a) RP_MAP_46(m, c, __VA_ARGS__)
#define RP_MAP_48(m, c, a, ...) m(c, a) RP_MAP_47(m, c, __VA_ARGS__)
#define RP_MAP_49(m, c, a, ...) m(c, a) RP_MAP_48(m, c, __VA_ARGS__)
#define RP_MAP_50(m, c, a, ...) m(c, a) RP_MAP_49(m, c, __VA_ARGS__)
#define RP_MAP_51(m, c, a, ...) m(c, a) RP_MAP_50(m, c, __VA_ARGS__)
#define RP_MAP_52(m, c, a, ...) m(c, a) RP_MAP_51(m, c, __VA_ARGS__)
#define RP_MAP_53(m, c, a, ...) m(c, a) RP_MAP_52(m, c, __VA_ARGS__)
#define RP_MAP_54(m, c, a, ...) m(c, a) RP_MAP_53(m, c, __VA_ARGS__)
#define RP_MAP_55(m, c, a, ...) m(c, a) RP_MAP_54(m, c, __VA_ARGS__)
#define RP_MAP_56(m, c, a, ...) m(c, a) RP_MAP_55(m, c, __VA_ARGS__)
#define RP_MAP_57(m, c, a, ...) m(c, a) RP_MAP_56(m, c, __VA_ARGS__)
#define RP_MAP_58(m, c, a, ...) m(c, a) RP_MAP_57(m, c, __VA_ARGS__)
#define RP_MAP_59(m, c, a, ...) m(c, a) RP_MAP_58(m, c, __VA_ARGS__)
#define RP_MAP_60(m, c, a, ...) m(c, a) RP_MAP_59(m, c, __VA_ARGS__)
#define RP_MAP_61(m, c, a, ...) m(c, a) RP_MAP_60(m, c, __VA_ARGS__)
#define RP_MAP_62(m, c, a, ...) m(c, a) RP_MAP_61(m, c, __VA_ARGS__)
#define RP_MAP_63(m, c, a, ...) m(c, a) RP_MAP_62(m, c, __VA_ARGS__)
#define RP_MAP_64(m, c, a, ...) m(c, a) RP_MAP_63(m, c, __VA_ARGS__)
#define RP_MAP_65(m, c, a, ...) m(c, a) RP_MAP_64(m, c, __VA_ARGS__)
#define RP_MAP_66(m, c, a, ...) m(c, a) RP_MAP_65(m, c, __VA_ARGS__)
#define RP_MAP_67(m, c, a, ...) m(c, a) RP_MAP_66(m, c, __VA_ARGS__)
#define RP_MAP_68(m, c, a, ...) m(c, a) RP_MAP_67(m, c, __VA_ARGS__)
#define RP_MAP_69(m, c, a, ...) m(c, a) RP_MAP_68(m, c, __VA_ARGS__)
#define RP_MAP_70(m, c, a, ...) m(c, a) RP_MAP_69(m, c, __VA_ARGS__)
#define RP_MAP_71(m, c, a, ...) m(c, a) RP_MAP_70(m, c, __VA_ARGS__)
#define RP_MAP_72(m, c, a, ...) m(c, a) RP_MAP_71(m, c, __VA_ARGS__)
#define RP_MAP_73(m, c, a, ...) m(c, a) RP_MAP_72(m, c, __VA_ARGS__)
#define RP_MAP_74(m, c, a, ...) m(c, a) RP_MAP_73(m, c, __VA_ARGS__)
#define RP_MAP_75(m, c, a, ...) m(c, a) RP_MAP_74(m, c, __VA_ARGS__)
#define RP_MAP_76(m, c, a, ...) m(c, a) RP_MAP_75(m, c, __VA_ARGS__)
#define RP_MAP_77(m, c, a, ...) m(c, a) RP_MAP_76(m, c, __VA_ARGS__)
#define RP_MAP_78(m, c, a, ...) m(c, a) RP_MAP_77(m, c, __VA_ARGS__)
#define RP_MAP_79(m, c, a, ...) m(c, a) RP_MAP_78(m, c, __VA_ARGS__)
#define RP_MAP_80(m, c, a, ...) m(c, a) RP_MAP_79(m, c, __VA_ARGS__)
#define RP_MAP_81(m, c, a, ...) m(c, a) RP_MAP_80(m, c, __VA_ARGS__)
#define RP_MAP_82(m, c, a, ...) m(c, a) RP_MAP_81(m, c, __VA_ARGS__)
#define RP_MAP_83(m, c, a, ...) m(c, a) RP_MAP_82(m, c, __VA_ARGS__)
#define RP_MAP_84(m, c, a, ...) m(c, a) RP_MAP_83(m, c, __VA_ARGS__)
#define RP_MAP_85(m, c, a, ...) m(c, a) RP_MAP_84(m, c, __VA_ARGS__)
#define RP_MAP_86(m, c, a, ...) m(c, a) RP_MAP_85(m, c, __VA_ARGS__)
#define RP_MAP_87(m, c, a, ...) m(c, a) RP_MAP_86(m, c, __VA_ARGS__)
#define RP_MAP_88(m, c, a, ...) m(c, a) RP_MAP_87(m, c, __VA_ARGS__)
#define RP_MAP_89(m, c, a, ...) m(c, a) RP_MAP_88(m, c, __VA_ARGS__)
#define RP_MAP_90(m, c, a, ...) m(c, a) RP_MAP_89(m, c, __VA_ARGS__)
#define RP_MAP_91(m, c, a, ...) m(c, a) RP_MAP_90(m, c, __VA_ARGS__)
#define RP_MAP_92(m, c, a, ...) m(c, a) RP_MAP_91(m, c, __VA_ARGS__)
#define RP_MAP_93(m, c, a, ...) m(c, a) RP_MAP_92(m, c, __VA_ARGS__)
#define RP_MAP_94(m, c, a, ...) m(c, a) RP_MAP_93(m, c, __VA_ARGS__)
#define RP_MAP_95(m, c, a, ...) m(c, a) RP_MAP_94(m, c, __VA_ARGS__)
#define RP_MAP_96(m, c, a, ...) m(c, a) RP_MAP_95(m, c, __VA_ARGS__)
#define RP_MAP_97(m, c, a, ...) m(c, a) RP_MAP_96(m, c, __VA_ARGS__)
#define RP_MAP_98(m, c, a, ...) m(c, a) RP_MAP_97(m, c, __VA_ARGS__)
#define RP_MAP_99(m, c, a, ...) m(c, a) RP_MAP_98(m, c, __VA_ARGS__)
#define RP_MAP_100(m, c, a, ...) m(c, a) RP_MAP_99(m, c, __VA_ARGS__)
#define RP_MAP_101(m, c, a, ...) m(c, a) RP_MAP_100(m, c, __VA_ARGS__)
#define RP_MAP_102(m, c, a, ...) m(c, a) RP_MAP_101(m, c, __VA_ARGS__)
#define RP_MAP_103(m, c, a, ...) m(c, a) RP_MAP_102(m, c, __VA_ARGS__)
#define RP_MAP_104(m, c, a, ...) m(c, a) RP_MAP_103(m, c, __VA_ARGS__)
#define RP_MAP_105(m, c, a, ...) m(c, a) RP_MAP_104(m, c, __VA_ARGS__)
#define RP_MAP_106(m, c, a, ...) m(c, a) RP_MAP_105(m, c, __VA_ARGS__)
#define RP_MAP_107(m, c, a, ...) m(c, a) RP_MAP_106(m, c, __VA_ARGS__)
#define RP_MAP_108(m, c, a, ...) m(c, a) RP_MAP_107(m, c, __VA_ARGS__)
#define RP_MAP_109(m, c, a, ...) m(c, a) RP_MAP_108(m, c, __VA_ARGS__)
#define RP_MAP_110(m, c, a, ...) m(c, a) RP_MAP_109(m, c, __VA_ARGS__)
#define RP_MAP_111(m, c, a, ...) m(c, a) RP_MAP_110(m, c, __VA_ARGS__)
#define RP_MAP_112(m, c, a, ...) m(c, a) RP_MAP_111(m, c, __VA_ARGS__)
#define RP_MAP_113(m, c, a, ...) m(c, a) RP_MAP_112(m, c, __VA_ARGS__)
#define RP_MAP_114(m, c, a, ...) m(c, a) RP_MAP_113(m, c, __VA_ARGS__)
#define RP_MAP_115(m, c, a, ...) m(c, a) RP_MAP_114(m, c, __VA_ARGS__)
#define RP_MAP_116(m, c, a, ...) m(c, a) RP_MAP_115(m, c, __VA_ARGS__)
#define RP_MAP_117(m, c, a, ...) m(c, a) RP_MAP_116(m, c, __VA_ARGS__)
#define RP_MAP_118(m, c, a, ...) m(c, a) RP_MAP_117(m, c, __VA_ARGS__)
#define RP_MAP_119(m, c, a, ...) m(c, a) RP_MAP_118(m, c, __VA_ARGS__)
#define RP_MAP_120(m, c, a, ...) m(c, a) RP_MAP_119(m, c, __VA_ARGS__)
#define RP_MAP_121(m, c, a, ...) m(c, a) RP_MAP_120(m, c, __VA_ARGS__)
#define RP_MAP_122(m, c, a, ...) m(c, a) RP_MAP_121(m, c, __VA_ARGS__)
#define RP_MAP_123(m, c, a, ...) m(c, a) RP_MAP_122(m, c, __VA_ARGS__)
#define RP_MAP_124(m, c, a, ...) m(c, a) RP_MAP_123(m, c, __VA_ARGS__)
#define RP_MAP_125(m, c, a, ...) m(c, a) RP_MAP_124(m, c, __VA_ARGS__)
#define RP_MAP_126(m, c, a, ...) m(c, a) RP_MAP_125(m, c, __VA_ARGS__)
#define RP_MAP_127(m, c, a, ...) m(c, a) RP_MAP_126(m, c, __VA_ARGS__)
#define RP_MAP_128(m, c, a, ...) m(c, a) RP_MAP_127(m, c, __VA_ARGS__)
