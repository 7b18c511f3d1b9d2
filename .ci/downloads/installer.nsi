; Installs Pig for one user, without an administrator. for_windows.py defines the names in capitals.
Target ${TARGET}
!include MUI2.nsh
!include LogicLib.nsh
!include FileFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pig"

Name "Pig"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Pig ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Pig" ; the saves are apart, in $LOCALAPPDATA\Pig
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Pig.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows's own language chooses among these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "Pig is running. Close it, then try again."
LangString RUNNING ${LANG_GERMAN} "Pig läuft noch. Bitte schließen und erneut versuchen."
LangString RUNNING ${LANG_SPANISH} "Pig está abierto. Ciérralo y vuelve a intentarlo."
LangString RUNNING ${LANG_FRENCH} "Pig est ouvert. Fermez-le, puis réessayez."
LangString RUNNING ${LANG_RUSSIAN} "Игра Pig запущена. Закройте её и повторите попытку."
LangString RUNNING ${LANG_SIMPCHINESE} "Pig 正在运行。请先关闭，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Pig"
VIAddVersionKey FileDescription "Pig setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

; Windows does not let a running program be written to. Half of one must not be replaced or removed.
!macro WaitUntilPigIsClosed
  ${DoWhile} ${FileExists} "$INSTDIR\Pig.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\Pig.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilPigIsClosed
  ; Only the older release knows which files are its own. With _?= it runs in place, so it can be waited for.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
  ${AndIf} ${FileExists} "$INSTDIR\Pig.exe"
    ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  File /r "${FOLDER}\*"
  CreateShortcut "$SMPROGRAMS\Pig.lnk" "$INSTDIR\Pig.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName "Pig"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Pig.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilPigIsClosed
  SetOutPath "$TEMP" ; a folder that is in use cannot be removed
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pig.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
