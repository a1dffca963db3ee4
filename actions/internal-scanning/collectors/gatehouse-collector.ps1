<#
Reports this machine's security settings to the portal. For Windows PowerShell 5.1 or later.
It changes no setting, installs nothing, searches for no new updates and contacts only the portal.

  gatehouse-collector.ps1 -Print              shows the report, and sends nothing
  gatehouse-collector.ps1 -Portal ADDRESS     sends it, and asks for the activation code
  ... -CodeFile PATH                          reads the code from a file instead

A check answers "unknown" where it cannot tell, as some do unless an administrator runs it.
#>
param([string]$Portal, [string]$CodeFile, [switch]$Print)

$ErrorActionPreference = 'Stop'

function Get-Answer([scriptblock]$Check) {
    try { $answer = & $Check } catch { $answer = $null }
    if ($answer) { $answer } else { 'unknown' }
}

function Get-Firewall {
    $profiles = @(Get-NetFirewallProfile -PolicyStore ActiveStore)
    if ($profiles.Count -eq 0) { return }
    if (-not ($profiles | Where-Object { "$($_.Enabled)" -ne 'True' })) { return 'on' }
    # Another product may have taken over. Servers keep no such register.
    $others = Get-CimInstance FirewallProduct -Namespace root/SecurityCenter2 -ErrorAction Ignore
    if ($others | Where-Object { $_.productState -band 0x1000 }) { 'on' } else { 'off' }
}

function Get-Encryption {
    $volume = Get-CimInstance Win32_EncryptableVolume -Filter "DriveLetter='$env:SystemDrive'" `
        -Namespace root/CIMV2/Security/MicrosoftVolumeEncryption
    switch ($volume.ProtectionStatus) { 0 { 'off' } 1 { 'on' } }
}

function Get-Malware {
    # In productState, 0x1000 means running and 0x10 means out of date.
    $products = @(Get-CimInstance AntiVirusProduct -Namespace root/SecurityCenter2 -ErrorAction Ignore)
    $running = @($products | Where-Object { $_.productState -band 0x1000 })
    if ($running | Where-Object { -not ($_.productState -band 0x10) }) { return 'on' }
    if ($running.Count -gt 0) { return 'outdated' }
    if ($products.Count -gt 0) { return 'off' }
    # A server can speak only for Defender, so Defender being off proves nothing.
    $defender = Get-MpComputerStatus
    if (-not $defender.RealTimeProtectionEnabled) { return }
    if ($defender.AntivirusSignatureAge -gt 7) { 'outdated' } else { 'on' }
}

function Get-UpdateLines {
    $securityUpdates = '0fa1201d-4330-4fa8-8ae9-b877473b6441'
    $searcher = (New-Object -ComObject Microsoft.Update.Session).CreateUpdateSearcher()
    $searcher.Online = $false
    $result = $searcher.Search("IsInstalled=0 and Type='Software'")
    $checked = (New-Object -ComObject Microsoft.Update.AutoUpdate).Results.LastSearchSuccessDate
    # A search that partly failed, or a list that is over a week old, may be missing some.
    $isCurrent = $result.ResultCode -eq 2 -and $checked -gt (Get-Date).AddDays(-7)
    if ($isCurrent) { 'updates=current' } else { 'updates=stale' }
    foreach ($update in $result.Updates) {
        $categories = @($update.Categories | ForEach-Object { $_.CategoryID })
        if (-not $update.MsrcSeverity -and $categories -notcontains $securityUpdates) { continue }
        $day = $update.LastDeploymentChangeTime.ToString('yyyy-MM-dd', [cultureinfo]::InvariantCulture)
        "update=$($update.Title -replace '[|\r\n]', ' ')||$($update.MsrcSeverity)|$day"
    }
}

function Get-Report {
    $system = Get-CimInstance Win32_OperatingSystem
    $release = Get-ItemProperty 'HKLM:\SOFTWARE\Microsoft\Windows NT\CurrentVersion'
    'collector=1'
    "hostname=$env:COMPUTERNAME"
    'family=windows'
    "machine_id=$((Get-ItemProperty 'HKLM:\SOFTWARE\Microsoft\Cryptography').MachineGuid)"
    "os=$($system.Caption -replace '^Microsoft ')"
    "version=$($release.DisplayVersion)"
    "build=$($system.BuildNumber).$($release.UBR)"
    if ($system.ProductType -ne 1) { 'role=server' }
    "firewall=$(Get-Answer { Get-Firewall })"
    "encryption=$(Get-Answer { Get-Encryption })"
    "malware=$(Get-Answer { Get-Malware })"
    try { $updates = Get-UpdateLines } catch { $updates = 'updates=unknown' }
    $updates
    'end=1'
}

if ($Print) { return Get-Report }
if ($Portal -notmatch '^(https://|http://(localhost|127\.0\.0\.1):)') {
    throw "Give -Print, or -Portal with the portal's address, beginning https://"
}

$code = if ($CodeFile) { Get-Content $CodeFile -TotalCount 1 } else { Read-Host 'Activation code' }
$body = [Text.Encoding]::UTF8.GetBytes((@("code=$code") + (Get-Report)) -join "`n")
# Older versions of Windows do not offer TLS 1.2 unless they are asked to.
[Net.ServicePointManager]::SecurityProtocol = [Net.ServicePointManager]::SecurityProtocol -bor 3072
$reply = Invoke-RestMethod "$($Portal.TrimEnd('/'))/api/collector/reports" -Method Post `
    -ContentType 'text/plain' -Body $body -MaximumRedirection 0 -TimeoutSec 120
$reply.message
