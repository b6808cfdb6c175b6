; Installs for the current user, with no administrator's rights. archives.py defines PROGRAM, ICON, TARGET and VERSION.
; Projects live in $LOCALAPPDATA\sentdesk, which neither installing nor uninstalling touches.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

Name "sentdesk"
BrandingText "sentdesk ${VERSION}"
OutFile "${TARGET}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\sentdesk"
!define PROJECT_CLASS "sentdesk.Project"
InstallDir "$LOCALAPPDATA\Programs\sentdesk"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sentdesk.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProjectsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

LangString ProjectType ${LANG_ENGLISH} "sentdesk project"
LangString ProjectType ${LANG_JAPANESE} "sentdesk プロジェクト"
LangString StillRunning ${LANG_ENGLISH} "sentdesk is running. Close it, then choose Retry."
LangString StillRunning ${LANG_JAPANESE} "sentdesk が実行中です。終了してから「再試行」を選んでください。"
LangString ProjectsStay ${LANG_ENGLISH} "sentdesk will be removed. Your projects and labels stay on this computer."
LangString ProjectsStay ${LANG_JAPANESE} "sentdesk を削除します。プロジェクトとラベルはこのコンピューターに残ります。"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed NAME
  ${DoWhile} ${FileExists} "$INSTDIR\${NAME}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${NAME}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; By name, since the folder may hold the user's own files too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed sentdesk.exe
  !insertmacro WaitUntilClosed sentdesk.com
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\sentdesk.exe"
  Delete "$INSTDIR\sentdesk.com"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.md"
!macroend

Section
  ; An earlier version's libraries must not mix with the new ones.
  ${If} ${FileExists} "$INSTDIR\sentdesk.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\sentdesk.lnk" "$INSTDIR\sentdesk.exe"

  WriteRegStr HKCU "Software\Classes\.sentdesk" "" "${PROJECT_CLASS}"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}" "" "$(ProjectType)"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}\DefaultIcon" "" "$INSTDIR\sentdesk.exe,0"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}\shell\open\command" "" '"$INSTDIR\sentdesk.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "sentdesk"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\sentdesk.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\sentdesk.lnk"
  DeleteRegKey HKCU "Software\Classes\.sentdesk"
  DeleteRegKey HKCU "Software\Classes\${PROJECT_CLASS}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
